import type { Fingerprint } from '../../math/simhash';

const WIDEST_BAND = 16;

/** For each band, its place and its bits in one number. */
export function bandKeysOf({ high, low }: Fingerprint, bandBits: 8 | 16): number[] {
  const bandMask = (1 << bandBits) - 1;
  const keys: number[] = [];
  for (let bit = 0; bit < 64; bit += bandBits) {
    const word = bit < 32 ? low : high;
    const band = (word >>> (bit % 32)) & bandMask;
    keys.push((bit << WIDEST_BAND) | band);
  }
  return keys;
}

/**
 * The pigeonhole index of Manku et al. (2007). Fingerprints are cut into bands and filed under each, so two that
 * differ in fewer bits than there are bands always share a bucket, and closer ones further apart mostly do.
 */
export class FingerprintIndex<Item> {
  readonly #buckets = new Map<number, Item[]>();

  constructor(readonly bandBits: 8 | 16) {}

  add(fingerprint: Fingerprint, item: Item): void {
    for (const key of bandKeysOf(fingerprint, this.bandBits)) {
      const bucket = this.#buckets.get(key);
      if (bucket) bucket.push(item);
      else this.#buckets.set(key, [item]);
    }
  }

  /** The buckets that a fingerprint falls in, each in the order in which it was filled. */
  bucketsOf(fingerprint: Fingerprint): (readonly Item[])[] {
    return bandKeysOf(fingerprint, this.bandBits).map((key) => this.#buckets.get(key) ?? []);
  }
}
