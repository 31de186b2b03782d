import { popcount } from '../math/bits';
import { mix } from '../math/hash';

const WORD_BITS = 32;
const WORDS = 8;
/** A sketch is the number of units, and then the words that hold the bits. */
const SKETCH_SIZE = 1 + WORDS;

/**
 * Some texts, each as 256 bits, in which every unit sets one. A bit that only one of two texts has stands for a unit
 * that cannot align with the other, so a few operations rule out most pairs that are not similar, and none that is.
 */
export class UnitSketches {
  readonly #sketches: Int32Array;

  constructor(texts: readonly Int32Array[]) {
    this.#sketches = new Int32Array(texts.length * SKETCH_SIZE);
    for (const [i, units] of texts.entries()) {
      const start = i * SKETCH_SIZE;
      this.#sketches[start] = units.length;
      for (const unit of units) {
        const bit = mix(unit) & (WORDS * WORD_BITS - 1);
        this.#sketches[start + 1 + Math.floor(bit / WORD_BITS)] |= 1 << (bit % WORD_BITS);
      }
    }
  }

  /** The positions of the texts of which, together with the first text of `wanted`, this share or more may align. */
  mayResemble(wanted: UnitSketches, leastShare: number): number[] {
    const sketches = this.#sketches;
    const other = wanted.#sketches;
    const positions: number[] = [];
    for (let start = 0; start < sketches.length; start += SKETCH_SIZE) {
      const mostUnaligned = (sketches[start] + other[0]) * (1 - leastShare);
      if (Math.abs(sketches[start] - other[0]) > mostUnaligned) continue;
      let unaligned = 0;
      for (let word = 1; word <= WORDS && unaligned <= mostUnaligned; word++) {
        unaligned += popcount(sketches[start + word] ^ other[word]);
      }
      if (unaligned <= mostUnaligned) positions.push(start / SKETCH_SIZE);
    }
    return positions;
  }
}
