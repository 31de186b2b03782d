import type { Fingerprint } from '../../math/simhash';

/**
 * The pigeonhole index of Manku et al. (2007). Fingerprints are cut into blocks and filed under each, so two that
 * differ in fewer bits than there are blocks always share a bucket, and closer ones further apart mostly do.
 */
export class FingerprintIndex<Item> {
  readonly #buckets = new Map<number, Item[]>();

  constructor(readonly blockBits: 8 | 16) {}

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

  #keys({ high, low }: Fingerprint): number[] {
    const keys: number[] = [];
    for (let bit = 0; bit < 64; bit += this.blockBits) {
      keys.push((bit << 16) | (((bit < 32 ? low : high) >>> (bit % 32)) & ((1 << this.blockBits) - 1)));
    }
    return keys;
  }
}
