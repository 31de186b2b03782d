import { MISSES_A_HIT } from './passage';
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
export class OverlapBounds {
  readonly #units = new Int32Array(1 << UNIT_BITS);
  readonly #shingles = new Uint8Array(1 << SHINGLE_BITS);
  /** Only keeps the compiler from dropping the reads of `fetch`. */
  fetched = 0;
  /** The texts that the two tables hold. */
  #unitsOf: Int32Array = new Int32Array(0);
  #shinglesOf: Int32Array = new Int32Array(0);

  /** Brings a text into the cache. Several in a row are fetched at once, which a loop over each cannot do. */
  fetch(text: Int32Array | undefined): void {
    if (text) for (let i = 0; i < text.length; i += 16) this.fetched ^= text[i];
  }

  /** Whether `a` and `b` may share `needed` units, each counting as often as both have it. */
  mayShare(a: Int32Array, b: Int32Array, needed: number): boolean {
    if (a !== this.#unitsOf) {
      this.#units.fill(0);
      this.#count((this.#unitsOf = a));
    }
    const left = this.#units;
    let present = 0;
    for (let i = 0; i < b.length; i++) present += (0 - left[classOf(b[i])]) >>> 31;
    if (present < needed) return false;
    let lacking = 0;
    for (let i = 0; i < b.length; i++) lacking += --left[classOf(b[i])] >>> 31;
    this.#count(b);
    return b.length - lacking >= needed;
  }

  /** At least the `density` of any passage of `b` that stands in `a`: the heaviest stretch, by Kadane's algorithm. */
  densityAtMost(a: Int32Array, b: Int32Array): number {
    const present = this.#shingles;
    if (a !== this.#shinglesOf) {
      this.#shinglesOf = a;
      present.fill(0);
      for (let at = 0, count = shingleCount(a); at < count; at++)
        present[shingleAt(a, at) >>> (32 - SHINGLE_BITS)] = MISSES_A_HIT + 1;
    }
    let weight = 0;
    let most = 0;
    for (let at = 0, count = shingleCount(b); at < count; at++) {
      weight += present[shingleAt(b, at) >>> (32 - SHINGLE_BITS)] - 1;
      weight &= ~(weight >> 31);
      most = Math.max(most, weight);
    }
    return most / MISSES_A_HIT;
  }

  #count(text: Int32Array): void {
    const counts = this.#units;
    for (let i = 0; i < text.length; i++) counts[classOf(text[i])]++;
  }
}
