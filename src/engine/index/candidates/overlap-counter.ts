import { withCapacity } from '../../math/arrays';
import { atLeastZero } from '../../math/bits';

/** Stored counts stay below this, so that they are small integers in V8. */
const COUNT_LIMIT = 2 ** 30;

/**
 * Counts how often each id turns up in some lists, and keeps the ids that reach a floor.
 * Each round counts up from where the last could have ended, so nothing is cleared between rounds.
 */
export class OverlapCounter {
  /** The first `size` are the ids that reached the floor in this round. */
  ids: Int32Array = new Int32Array(0);
  size = 0;
  #counts: Int32Array = new Int32Array(0);
  /** What a stored count of zero is in this round. Any count below it is left from an earlier round. */
  #zero = 0;
  #floor = 0;
  /** The highest that a stored count can become in this round. */
  #ceiling = 0;

  /** Makes room for the ids below `limit`. */
  reserve(limit: number): void {
    this.#counts = withCapacity(this.#counts, limit);
    // `add` writes one id past those that it keeps.
    this.ids = withCapacity(this.ids, limit + 1);
  }

  /** Starts a round of at most `lists` lists. */
  start(floor: number, lists: number): void {
    if (this.#ceiling + lists >= COUNT_LIMIT) {
      this.#counts.fill(0);
      this.#ceiling = 0;
    }
    this.#zero = this.#ceiling;
    this.#floor = this.#zero + floor;
    this.#ceiling += lists;
    this.size = 0;
  }

  /** Counts the ids from `lowestId` up in an ascending stretch of `lists`. */
  add(lists: Int32Array, from: number, length: number, lowestId: number): void {
    const counts = this.#counts;
    const zero = this.#zero;
    const floor = this.#floor;
    const { ids } = this;
    let { size } = this;
    for (let i = from + length - 1; i >= from; i--) {
      const id = lists[i];
      if (id < lowestId) break;
      // `| 0` spares the compiler its checks for overflow.
      const countSoFar = atLeastZero((counts[id] - zero) | 0);
      const count = (zero + countSoFar + 1) | 0;
      counts[id] = count;
      // Every id is written, and kept only by counting it, since the processor could not predict a branch here.
      ids[size] = id;
      size += Number(count === floor);
    }
    this.size = size;
  }

  countOf(id: number): number {
    return atLeastZero(this.#counts[id] - this.#zero);
  }
}
