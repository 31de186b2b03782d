import type { Verifier } from '../../matching/verifier';
import { withCapacity } from '../../math/arrays';
import { lesser, popcount } from '../../math/hash';
import type { SharedShingles } from './shingle-index';
import type { OverlapCounter } from './overlap-counter';
import type { DistinctText } from '../distinct-text';

/** The coarse numbers of a wording, kept apart so that all of them fit the cache. */
const FREQUENT = 0;
/** The shingles that it needs with a text like itself. A pair needs at least the lesser of its two. */
const OWN_NEED = 1;
const COARSE = 2;

const LENGTH = 0;
const SPACED_WORDS = 1;
/** Each frequent shingle sets one of 128 bits. `OVERFLOW` counts those that fell on a bit that was already set. */
const OVERFLOW = 2;
const BITS = 4;
const FINE = 8;

/** One in this many of a pair's shingles must be rare. Long texts share a few of those, and many frequent ones, by chance. */
const RARE_ONE_IN = 3;

function fewestRare(length: number): number {
  return Math.min(Math.max(length >> 4, 1), 4);
}

/** Rules out the holders of a wording's shingles by a few numbers that it keeps for each, without touching their text. */
export class CandidateFilter {
  /** For each id that the last `sift` kept, at least as many as the shingles that it shares. */
  bounds: Int32Array = new Int32Array(0);
  #coarse: Int32Array = new Int32Array(0);
  #fine: Int32Array = new Int32Array(0);

  constructor(readonly verifier: Verifier) {}

  /** Makes room for the ids below `limit`. */
  reserve(limit: number): void {
    this.#coarse = withCapacity(this.#coarse, limit * COARSE);
    this.#fine = withCapacity(this.#fine, limit * FINE);
    this.bounds = withCapacity(this.bounds, limit);
  }

  /** Takes note of a wording. Returns the fewest distinct rare shingles that any duplicate shares with it. */
  add({ id, units: { length }, spacedWords }: DistinctText, { frequent, repeats }: SharedShingles): number {
    this.#coarse[id * COARSE + FREQUENT] = frequent.length;
    this.#coarse[id * COARSE + OWN_NEED] = this.verifier.shinglesNeeded(length, length, spacedWords);
    const fine = this.#fine;
    const at = id * FINE;
    for (let field = OVERFLOW; field < FINE; field++) fine[at + field] = 0;
    fine[at + LENGTH] = length;
    fine[at + SPACED_WORDS] = spacedWords;
    for (const shingle of frequent) {
      const word = at + BITS + (shingle >>> 30);
      fine[at + OVERFLOW] += (fine[word] >>> (shingle >>> 25)) & 1;
      fine[word] |= 1 << (shingle >>> 25);
    }
    return Math.max(fewestRare(length), this.verifier.fewestShingles(length) - frequent.length - repeats.length);
  }

  /** Leaves in the tally the holders that could share enough with the wording `id`. */
  sift(id: number, repeats: OverlapCounter, tally: OverlapCounter): void {
    this.#siftCoarsely(id, repeats, tally);
    const fine = this.#fine;
    const { ids, size } = tally;
    const own = id * FINE;
    let kept = 0;
    for (let i = 0; i < size; i++) {
      const other = ids[i] * FINE;
      const rare = tally.countOf(ids[i]);
      let bound = rare + repeats.countOf(ids[i]) + lesser(fine[own + OVERFLOW], fine[other + OVERFLOW]);
      for (let word = BITS; word < FINE; word++) bound += popcount(fine[own + word] & fine[other + word]);
      const needed = this.verifier.shinglesNeeded(
        fine[own + LENGTH],
        fine[other + LENGTH],
        lesser(fine[own + SPACED_WORDS], fine[other + SPACED_WORDS]),
      );
      if (bound < needed || (rare + 1) * RARE_ONE_IN <= needed || rare < fewestRare(fine[other + LENGTH])) continue;
      this.bounds[kept] = bound;
      ids[kept++] = ids[i];
    }
    tally.size = kept;
  }

  /** It has no branch, since the processor could not predict one. */
  #siftCoarsely(id: number, repeats: OverlapCounter, tally: OverlapCounter): void {
    const coarse = this.#coarse;
    const { ids, size } = tally;
    const frequent = coarse[id * COARSE + FREQUENT];
    const need = coarse[id * COARSE + OWN_NEED];
    let kept = 0;
    for (let i = 0; i < size; i++) {
      const holder = ids[i];
      const rare = tally.countOf(holder);
      const needed = lesser(need, coarse[holder * COARSE + OWN_NEED]);
      const bound = rare + repeats.countOf(holder) + lesser(frequent, coarse[holder * COARSE + FREQUENT]);
      ids[kept] = holder;
      kept += ~((bound - needed) | ((rare + 1) * RARE_ONE_IN - 1 - needed)) >>> 31;
    }
    tally.size = kept;
  }
}
