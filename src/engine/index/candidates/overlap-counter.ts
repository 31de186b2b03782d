import { withCapacity } from '../../math/arrays';

/**
 * Counts how often each id turns up in some lists, and keeps the ids that reach a floor.
 * Each round counts up from where the last could have ended, so nothing is cleared between rounds.
 */
export class OverlapCounter {
  /** The ids that reached the floor in this round. */
  ids: Int32Array = new Int32Array(0);
  size = 0;
  #counts: Int32Array = new Int32Array(0);
  #zero = 0;
  #floor = 0;
  #ceiling = 0;

  /** Makes room for the ids below `limit`. */
  reserve(limit: number): void {
    this.#counts = withCapacity(this.#counts, limit);
    this.ids = withCapacity(this.ids, limit + 1);
  }

  /** Starts a round of at most `lists` lists. */
  start(floor: number, lists: number): void {
    if (this.#ceiling + lists >= 2 ** 30) {
      this.#counts.fill(0);
      this.#ceiling = 0;
    }
    this.#zero = this.#ceiling;
    this.#floor = this.#zero + floor;
    this.#ceiling += lists;
    this.size = 0;
  }

  /** Counts the ids below `limit` in an ascending stretch of `lists`. */
  add(lists: Int32Array, from: number, length: number, limit: number): void {
    const counts = this.#counts;
    const zero = this.#zero;
    const floor = this.#floor;
    const { ids } = this;
    let { size } = this;
    for (let i = from, end = from + length; i < end; i++) {
      const id = lists[i];
      if (id >= limit) break;
      // The greater of the count and `zero`, with no branch for the processor to mispredict.
      const above = (counts[id] - zero) | 0;
      const count = (zero + (above & ~(above >> 31)) + 1) | 0;
      counts[id] = count;
      ids[size] = id;
      size += Number(count === floor);
    }
    this.size = size;
  }

  countOf(id: number): number {
    const above = this.#counts[id] - this.#zero;
    return above & ~(above >> 31);
  }
}
