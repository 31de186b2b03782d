/** A set of hashes that may take an absent one for present, but never the reverse. It is far quicker than a `Set`. */
export class HashFilter {
  readonly #bits: Int32Array;
  readonly #mask: number;

  /** `addressBits` sizes the table. With 32 times as many bits as hashes, it is wrong about one in 32 absent ones. */
  constructor(addressBits: number) {
    this.#bits = new Int32Array(1 << (addressBits - 5));
    this.#mask = (1 << addressBits) - 1;
  }

  add(hash: number): void {
    this.#bits[(hash & this.#mask) >>> 5] |= 1 << hash;
  }

  mayHave(hash: number): boolean {
    return ((this.#bits[(hash & this.#mask) >>> 5] >>> hash) & 1) === 1;
  }
}
