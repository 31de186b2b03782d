import type { Fingerprint } from '../../math/simhash';

const WIDEST_BAND = 16;

/**
 * The pigeonhole index of Manku et al. (2007). Fingerprints are cut into bands and filed under each, so two that
 * differ in fewer bits than there are bands always share a bucket, and closer ones further apart mostly do.
 */
export class FingerprintIndex<Item> {
  readonly #buckets = new Map<number, Item[]>();

  constructor(readonly bandBits: 8 | 16) {}

  add(fingerprint: Fingerprint, item: Item): void {
    for (const key of this.#keys(fingerprint)) {
      const bucket = this.#buckets.get(key);
      if (bucket) bucket.push(item);
      else this.#buckets.set(key, [item]);
    }
  }

  /** The buckets that a fingerprint falls in, each in the order in which it was filled. */
  bucketsOf(fingerprint: Fingerprint): (readonly Item[])[] {
    return this.#keys(fingerprint).map((key) => this.#buckets.get(key) ?? []);
  }

  /** For each band, its place and its bits in one number. */
  #keys({ high, low }: Fingerprint): number[] {
    const bandMask = (1 << this.bandBits) - 1;
    const keys: number[] = [];
    for (let bit = 0; bit < 64; bit += this.bandBits) {
      const word = bit < 32 ? low : high;
      const band = (word >>> (bit % 32)) & bandMask;
      keys.push((bit << WIDEST_BAND) | band);
    }
    return keys;
  }
}
