import { shingleAt, shingleCount } from '../text/shingles';

const UNIT_BITS = 12;
const SHINGLE_BITS = 14;

function classOf(unit: number): number {
  return Math.imul(unit, 0x9e3779b1) >>> (32 - UNIT_BITS);
}

/**
 * The units and shingles of one text, as tables that may take an absent one for a present one but never the reverse.
 * Repeated calls with one `a` read it once.
 */
export class UnitSet {
  readonly #units = new Uint8Array(1 << UNIT_BITS);
  readonly #shingles = new Uint8Array(1 << SHINGLE_BITS);
  #text: Int32Array = new Int32Array(0);

  /** At least as many as the units that `a` and `b` share. */
  sharedAtMost(a: Int32Array, b: Int32Array): number {
    if (a !== this.#text) this.#load(a);
    const present = this.#units;
    let shared = 0;
    for (let i = 0; i < b.length; i++) shared += present[classOf(b[i])];
    return shared;
  }

  /** The same for shingles. */
  shinglesAtMost(a: Int32Array, b: Int32Array): number {
    if (a !== this.#text) this.#load(a);
    const present = this.#shingles;
    let shared = 0;
    for (let at = 0, count = shingleCount(b); at < count; at++) shared += present[shingleAt(b, at) >>> (32 - SHINGLE_BITS)];
    return shared;
  }

  #load(text: Int32Array): void {
    this.#text = text;
    const [units, shingles] = [this.#units.fill(0), this.#shingles.fill(0)];
    for (let i = 0; i < text.length; i++) units[classOf(text[i])] = 1;
    for (let at = 0, count = shingleCount(text); at < count; at++) shingles[shingleAt(text, at) >>> (32 - SHINGLE_BITS)] = 1;
  }
}
