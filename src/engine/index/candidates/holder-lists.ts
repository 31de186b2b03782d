import { countAtMost, withCapacity } from '../../math/arrays';
import type { OverlapCounter } from './overlap-counter';

/** The fields of the header that stands before a list's ids. The first tells which `classify` last met the list. */
const LAST_VISIT = -4;
const SHINGLE = -3;
const CAPACITY = -2;
const SIZE = -1;
const HEADER_LENGTH = 4;
/** A place in the cache line after that of a list's header. */
const NEXT_CACHE_LINE = 12;
/** Visits are numbered below this, so that they are small integers in V8. */
const VISIT_LIMIT = 2 ** 30;
const INITIAL_ARENA_LENGTH = 1024;

/** A list with no holders and no room for any, which any number of shingles can share. */
export const EMPTY_LIST = HEADER_LENGTH;

/** The shingles of one text that others hold too. */
export interface SharedShingles {
  /** How many are held by too many texts. */
  frequentCount: number;
  /** The list of each other shingle, once. */
  rare: number[];
  /** The list again, for each further time that the text has the shingle. */
  repeats: number[];
}

/**
 * Lists of the texts that hold a shingle, as ids in ascending order. They all stand in one array, the arena, since an
 * array each would cost more than the ids in it. A list is known by the offset of its first id, which is positive.
 */
export class HolderLists {
  #arena: Int32Array = new Int32Array(INITIAL_ARENA_LENGTH);
  #arenaEnd = HEADER_LENGTH;
  #visit = 0;

  /** Makes room for `length` more numbers in one step. */
  reserve(length: number): void {
    this.#arena = withCapacity(this.#arena, this.#arenaEnd + length);
  }

  sizeOf(list: number): number {
    return this.#arena[list + SIZE];
  }

  /** A view, which holds until the list changes. */
  holdersOf(list: number): Int32Array {
    return this.#arena.subarray(list, list + this.sizeOf(list));
  }

  endsWith(list: number, id: number): boolean {
    const size = this.sizeOf(list);
    return size > 0 && this.#arena[list + size - 1] === id;
  }

  /** Makes a list with one holder. */
  create(shingle: number, id: number): number {
    const list = this.#allocate(shingle, 1);
    this.#arena[list] = id;
    return list;
  }

  /** Returns the list, which has moved if it was full. */
  append(list: number, id: number): number {
    const size = this.sizeOf(list);
    const roomyList = size < this.#arena[list + CAPACITY] ? list : this.#moveToEnd(list);
    this.#arena[roomyList + size] = id;
    this.#arena[roomyList + SIZE] = size + 1;
    return roomyList;
  }

  /** An edited text was added lately, so little of a list of thousands lies past `lowestId`, the least of `ids`. */
  removeHolders(list: number, ids: ReadonlySet<number>, lowestId: number): void {
    const arena = this.#arena;
    const end = list + this.sizeOf(list);
    let kept = list + countAtMost(this.holdersOf(list), lowestId - 1);
    for (let i = kept; i < end; i++) {
      if (ids.has(arena[i])) continue;
      arena[kept] = arena[i];
      kept++;
    }
    arena[list + SIZE] = kept - list;
  }

  shingleOf(list: number): number {
    return this.#arena[list + SHINGLE];
  }

  /** Sorts one text's lists by their kind. That of a frequent shingle is given as its negative. */
  classify(lists: Int32Array): SharedShingles {
    this.#prefetch(lists);
    this.#visit = (this.#visit % VISIT_LIMIT) + 1;
    const visit = this.#visit;
    const arena = this.#arena;
    const shingles: SharedShingles = { frequentCount: 0, rare: [], repeats: [] };
    for (let i = 0; i < lists.length; i++) {
      const list = lists[i];
      if (list < 0) {
        shingles.frequentCount++;
        continue;
      }
      if (arena[list + LAST_VISIT] === visit) shingles.repeats.push(list);
      else shingles.rare.push(list);
      arena[list + LAST_VISIT] = visit;
    }
    return shingles;
  }

  /** Has `counter` count the ids from `lowestId` up in some lists. */
  count(lists: readonly number[], lowestId: number, counter: OverlapCounter): void {
    const arena = this.#arena;
    for (const list of lists) counter.add(arena, list, arena[list + SIZE], lowestId);
  }

  /** Brings some lists into the processor's cache. With no branch on what is read, it fetches them all at once. */
  #prefetch(lists: Int32Array): void {
    const arena = this.#arena;
    let read = 0;
    for (let i = 0; i < lists.length; i++) {
      const list = Math.abs(lists[i]);
      // Counting starts at a list's end, which for most is in one of these two lines.
      read |= arena[list + LAST_VISIT] | arena[list + NEXT_CACHE_LINE];
    }
    // This field means nothing. Writing to it keeps the compiler from dropping the reads.
    arena[EMPTY_LIST + LAST_VISIT] = read;
  }

  #moveToEnd(list: number): number {
    const size = this.sizeOf(list);
    const moved = this.#allocate(this.#arena[list + SHINGLE], size);
    const arena = this.#arena;
    for (let i = 0; i < size; i++) arena[moved + i] = arena[list + i];
    return moved;
  }

  /** Makes a list at the end of the arena, with room to grow. The caller writes its first `size` ids. */
  #allocate(shingle: number, size: number): number {
    const capacity = size * 2 + 1;
    const list = this.#arenaEnd + HEADER_LENGTH;
    this.#arenaEnd = list + capacity;
    // `#prefetch` reads past the end of a short list.
    this.reserve(NEXT_CACHE_LINE);
    const arena = this.#arena;
    arena[list + SHINGLE] = shingle;
    arena[list + CAPACITY] = capacity;
    arena[list + SIZE] = size;
    return list;
  }
}
