import { addressBits, withCapacity } from '../../math/arrays';
import { shingleAt, shingleCount } from '../../text/shingles';
import type { ShingleBatch } from './shingle-batch';
import type { OverlapCounter } from './overlap-counter';
import type { DistinctText } from '../distinct-text';

/** The fields of a slot. A `LIST` of 0 is a free slot, a negative one is a lone id inverted, any other an offset. */
const KEY = 0;
const LIST = 1;
const FIELDS = 2;
/** What stands before the ids of a list in the arena. `VISITOR` marks the last wording that the list was met for. */
const VISITOR = -4;
const SHINGLE = -3;
const CAPACITY = -2;
const SIZE = -1;
const HEADER = 4;
/** A place in the cache line after a list's header. */
const LINE_AFTER = 12;
/** The list of a shingle whose only holder is gone. It has no room, so it is never written to. */
const EMPTY = HEADER;
const MOST_LOAD = 0.75;

/** For each wording of a batch, the lists of those of its shingles that another wording holds too. They hold until the index next changes. */
export interface SharedLists {
  lists: Int32Array;
  starts: Int32Array;
  ends: Int32Array;
}

function roomForLists({ distinctTexts, shingles }: ShingleBatch): SharedLists {
  const starts = new Int32Array(distinctTexts.length + 1);
  for (let i = 0; i < distinctTexts.length; i++) starts[i + 1] = starts[i] + shingleCount(distinctTexts[i].units);
  return { lists: new Int32Array(shingles.length), starts, ends: starts.slice() };
}

/** The shingles of one wording that others hold too. */
export interface SharedShingles {
  frequent: number[];
  /** The list of each other one, once. */
  rare: number[];
  /** The list again, for each further time that the wording has the shingle. */
  repeats: number[];
}

/**
 * An inverted index from each shingle to the ids of the wordings that hold it, in ascending order.
 * It is an open-addressed table over one arena of lists.
 */
export class ShingleIndex {
  #slots: Int32Array = new Int32Array(16 * FIELDS);
  #bits = 4;
  #filled = 0;
  #arena: Int32Array = new Int32Array(1024);
  #arenaEnd = HEADER;
  #visitors = 0;

  /** `frequent`: a shingle in more wordings than this is too common to find pairs by. */
  constructor(readonly frequent: number) {}

  /** Adds wordings whose ids are above all others. Puts in `affected` the holders of each shingle that becomes frequent. */
  add(batch: ShingleBatch, affected: Set<number>): SharedLists {
    const shared = roomForLists(batch);
    const ids = Int32Array.from(batch.distinctTexts, ({ id }) => id);
    this.#reserve(batch.distinct());
    this.#arena = withCapacity(this.#arena, this.#arenaEnd + batch.shingles.length * 3);
    let from = 0;
    for (const to of batch.partEnds) {
      this.#reserve(to - from);
      this.#postAll(batch, from, to, ids, affected);
      // A part's lists are complete, and still in the cache.
      this.#lookUpAll(batch, from, to, shared);
      from = to;
    }
    return shared;
  }

  /** Puts in `affected` the holders of each shingle that stops being frequent. */
  remove(distinctTexts: readonly DistinctText[], affected: Set<number>): void {
    const gone = new Set(distinctTexts.map(({ id }) => id));
    const touched = new Set<number>();
    for (const { units, partition } of distinctTexts) {
      for (let at = 0; at < shingleCount(units); at++) {
        const slot = this.#slotOf(shingleAt(units, at) ^ partition);
        if (this.#slots[slot + LIST] < 0) this.#slots[slot + LIST] = EMPTY;
        else touched.add(this.#slots[slot + LIST]);
      }
    }
    for (const list of touched) {
      const holders = this.#holders(list);
      const kept = holders.filter((id) => !gone.has(id));
      holders.set(kept);
      this.#arena[list + SIZE] = kept.length;
      if (holders.length > this.frequent && kept.length <= this.frequent) for (const id of kept) affected.add(id);
    }
  }

  /** Finds the lists for a batch that has been added. */
  lookUp(batch: ShingleBatch): SharedLists {
    const shared = roomForLists(batch);
    this.#lookUpAll(batch, 0, batch.shingles.length, shared);
    return shared;
  }

  /** Sorts the shared shingles of one wording of a batch. */
  shinglesOf({ lists, starts, ends }: SharedLists, owner: number): SharedShingles {
    const arena = this.#arena;
    const shingles: SharedShingles = { frequent: [], rare: [], repeats: [] };
    const visitor = (this.#visitors = (this.#visitors % 2 ** 30) + 1);
    const end = ends[owner];
    // With no branch on what is read, the processor fetches all the lists at once. The store keeps the loop alive.
    let fetched = 0;
    for (let i = starts[owner]; i < end; i++) fetched |= arena[lists[i] + VISITOR] | arena[lists[i] + LINE_AFTER];
    arena[EMPTY + VISITOR] = fetched;
    for (let i = starts[owner]; i < end; i++) {
      const list = lists[i];
      if (arena[list + SIZE] > this.frequent) shingles.frequent.push(arena[list + SHINGLE]);
      else if (arena[list + VISITOR] === visitor) shingles.repeats.push(list);
      else shingles.rare.push(list);
      arena[list + VISITOR] = visitor;
    }
    return shingles;
  }

  /** Counts how many of some lists each id below `limit` is in. `tally` keeps the ids that reach `floor`. */
  count(lists: readonly number[], limit: number, floor: number, tally: OverlapCounter): void {
    const arena = this.#arena;
    tally.start(floor, lists.length);
    for (const list of lists) tally.add(arena, list, arena[list + SIZE], limit);
  }

  #lookUpAll({ shingles, owners }: ShingleBatch, from: number, to: number, { lists, ends }: SharedLists): void {
    for (let i = from; i < to; i++) {
      const list = this.#slots[this.#slotOf(shingles[i]) + LIST];
      if (list > 0) lists[ends[owners[i]]++] = list;
    }
  }

  #postAll({ shingles, owners }: ShingleBatch, from: number, to: number, ids: Int32Array, affected: Set<number>): void {
    const slots = this.#slots;
    for (let i = from; i < to; i++) {
      const id = ids[owners[i]];
      const slot = this.#slotOf(shingles[i]);
      let list = slots[slot + LIST];
      if (list === 0 || list === EMPTY) {
        if (list === 0) this.#filled++;
        slots[slot + KEY] = shingles[i];
        slots[slot + LIST] = ~id;
        continue;
      }
      const size = list < 0 ? 1 : this.#arena[list + SIZE];
      if (size > 0 && (list < 0 ? ~list : this.#arena[list + size - 1]) === id) continue;
      if (list < 0 || this.#arena[list + CAPACITY] === size)
        list = slots[slot + LIST] = this.#moveList(list, size, shingles[i]);
      if (size === this.frequent) this.#collect(list, ids[0], affected);
      this.#arena[list + size] = id;
      this.#arena[list + SIZE] = size + 1;
    }
  }

  #collect(list: number, limit: number, ids: Set<number>): void {
    for (const id of this.#holders(list)) if (id < limit) ids.add(id);
  }

  /** Copies a full list to the end of the arena, with room to grow. */
  #moveList(list: number, size: number, shingle: number): number {
    const capacity = size * 2 + 1;
    const moved = this.#arenaEnd + HEADER;
    this.#arenaEnd = moved + capacity;
    const arena = (this.#arena = withCapacity(this.#arena, this.#arenaEnd + LINE_AFTER));
    arena[moved + SHINGLE] = shingle;
    arena[moved + CAPACITY] = capacity;
    arena[moved + SIZE] = size;
    if (list < 0) arena[moved] = ~list;
    else for (let i = 0; i < size; i++) arena[moved + i] = arena[list + i];
    return moved;
  }

  #holders(list: number): Int32Array {
    return this.#arena.subarray(list, list + this.#arena[list + SIZE]);
  }

  #slotOf(shingle: number): number {
    const slots = this.#slots;
    let slot = (shingle >>> (32 - this.#bits)) * FIELDS;
    while (slots[slot + LIST] !== 0 && slots[slot + KEY] !== shingle) slot = (slot + FIELDS) & (slots.length - 1);
    return slot;
  }

  /** Makes room for more shingles. A new table leaves out those that no wording holds any more. */
  #reserve(more: number): void {
    if (this.#filled + more <= (1 << this.#bits) * MOST_LOAD) return;
    const old = this.#slots;
    const isHeld = (list: number): boolean => list < 0 || (list > 0 && this.#arena[list + SIZE] > 0);
    this.#filled = 0;
    for (let from = 0; from < old.length; from += FIELDS) if (isHeld(old[from + LIST])) this.#filled++;
    this.#bits = addressBits(Math.ceil((this.#filled * 1.2 + more) / MOST_LOAD));
    this.#slots = new Int32Array(FIELDS << this.#bits);
    for (let from = 0; from < old.length; from += FIELDS) {
      if (!isHeld(old[from + LIST])) continue;
      const slot = this.#slotOf(old[from + KEY]);
      this.#slots[slot + KEY] = old[from + KEY];
      this.#slots[slot + LIST] = old[from + LIST];
    }
  }
}
