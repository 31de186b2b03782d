import { addressBits, countAtMost } from '../../math/arrays';
import { shingleCount } from '../../text/shingles';
import type { DistinctText } from '../distinct-text';
import { EMPTY_LIST, HolderLists, type SharedShingles } from './holder-lists';
import type { OverlapCounter } from './overlap-counter';
import { partitionedShingleAt, ShingleBatch } from './shingle-batch';

/** The fields of a slot. */
const SHINGLE = 0;
/** `FREE`, or a list, or a lone holder. Most shingles have one holder, and so need no list: it is kept as `~id`. */
const HOLDERS = 1;
const FIELDS = 2;
const FREE = 0;

const INITIAL_BITS = 4;
const MOST_LOAD = 0.75;
/** A rebuilt table has room for this many times the shingles that it keeps, so the next edit does not rebuild it. */
const HEADROOM = 1.2;
/** The room set aside in the lists for each shingle of a batch, so that they seldom grow in the middle of it. */
const LIST_ROOM_PER_SHINGLE = 3;

function isLoneHolder(holders: number): boolean {
  return holders < FREE;
}

function isList(holders: number): boolean {
  return holders > FREE;
}

/** The lists of the shingles that the texts of a batch share with any other. They hold until the index next changes. */
interface SharedLists {
  /** In ascending order. */
  ids: Int32Array;
  lists: Int32Array;
  /** For each text, its stretch of `lists`. */
  starts: Int32Array;
  ends: Int32Array;
}

function emptySharedLists({ texts, shingles }: ShingleBatch): SharedLists {
  const starts = new Int32Array(texts.length + 1);
  for (let i = 0; i < texts.length; i++) starts[i + 1] = starts[i] + shingleCount(texts[i].units);
  const ids = Int32Array.from(texts, ({ id }) => id);
  return { ids, lists: new Int32Array(shingles.length), starts, ends: starts.slice() };
}

/** An inverted index from each shingle to the ids of the texts that hold it: a hash table with linear probing. */
export class ShingleIndex {
  readonly #mostHolders: number;
  readonly #lists = new HolderLists();
  #slots: Int32Array = new Int32Array(FIELDS << INITIAL_BITS);
  #bits = INITIAL_BITS;
  #usedSlots = 0;
  /** Looking a whole batch up as it goes in costs far less than looking up each text by itself. */
  #lastBatch: SharedLists | undefined;

  /** A shingle in more texts than `mostHolders` is frequent: too common to find pairs by. Any other is rare. */
  constructor(mostHolders: number) {
    this.#mostHolders = mostHolders;
  }

  /** Adds texts whose ids are above all others. `affected` gets the old holders of shingles that become frequent. */
  add(texts: readonly DistinctText[], affected: Set<number>): void {
    const batch = new ShingleBatch(texts);
    const shared = emptySharedLists(batch);
    this.#reserve(batch.estimateDistinct());
    this.#lists.reserve(batch.shingles.length * LIST_ROOM_PER_SHINGLE);
    let from = 0;
    for (const to of batch.partEnds) {
      this.#reserve(to - from);
      this.#addPart(batch, from, to, shared.ids, affected);
      // The lists of this part are complete, and still in the processor's cache.
      this.#lookUpPart(batch, from, to, shared);
      from = to;
    }
    this.#lastBatch = shared;
  }

  /** Frees what speeds up questions about the texts that were added last. */
  forgetLastBatch(): void {
    this.#lastBatch = undefined;
  }

  /** `affected` gets the remaining holders of shingles that stop being frequent. */
  remove(texts: readonly DistinctText[], affected: Set<number>): void {
    this.forgetLastBatch();
    const touchedLists = new Set<number>();
    for (const { units, partition } of texts) {
      for (let at = 0; at < shingleCount(units); at++) {
        const slot = this.#slotOf(partitionedShingleAt(units, at, partition));
        const holders = this.#slots[slot + HOLDERS];
        // Freeing the slot would hide the shingles that were filed past it.
        if (isLoneHolder(holders)) this.#slots[slot + HOLDERS] = EMPTY_LIST;
        else touchedLists.add(holders);
      }
    }
    const removedIds = new Set(texts.map(({ id }) => id));
    const lowestId = texts.reduce((lowest, { id }) => Math.min(lowest, id), Infinity);
    for (const list of touchedLists) {
      const wasFrequent = this.#isFrequent(list);
      this.#lists.removeHolders(list, removedIds, lowestId);
      if (wasFrequent && !this.#isFrequent(list)) this.#collectHolders(list, Infinity, affected);
    }
  }

  sharedShinglesOf(text: DistinctText): SharedShingles {
    return this.#lists.classify(this.#signedListsOf(text));
  }

  frequentShinglesOf(text: DistinctText): number[] {
    const lists = this.#signedListsOf(text);
    const shingles: number[] = [];
    for (let i = 0; i < lists.length; i++) {
      if (lists[i] < 0) shingles.push(this.#lists.shingleOf(-lists[i]));
    }
    return shingles;
  }

  /** Counts how many of some lists each id from `lowestId` up is in. `counter` keeps the ids that reach `floor`. */
  countHolders(lists: readonly number[], lowestId: number, floor: number, counter: OverlapCounter): void {
    counter.start(floor, lists.length);
    this.#lists.count(lists, lowestId, counter);
  }

  #addPart({ shingles, owners }: ShingleBatch, from: number, to: number, ids: Int32Array, affected: Set<number>): void {
    const slots = this.#slots;
    const lists = this.#lists;
    for (let i = from; i < to; i++) {
      const shingle = shingles[i];
      const id = ids[owners[i]];
      const slot = this.#slotOf(shingle);
      const holders = slots[slot + HOLDERS];
      if (holders === FREE || holders === EMPTY_LIST) {
        if (holders === FREE) this.#usedSlots++;
        slots[slot + SHINGLE] = shingle;
        slots[slot + HOLDERS] = ~id;
        continue;
      }

      const isAlreadyHolder = isList(holders) ? lists.endsWith(holders, id) : ~holders === id;
      if (isAlreadyHolder) continue;
      const list = isList(holders) ? holders : lists.create(shingle, ~holders);
      const becomesFrequent = lists.sizeOf(list) === this.#mostHolders;
      if (becomesFrequent) this.#collectHolders(list, ids[0], affected);
      slots[slot + HOLDERS] = lists.append(list, id);
    }
  }

  #lookUpPart({ shingles, owners }: ShingleBatch, from: number, to: number, { lists, ends }: SharedLists): void {
    for (let i = from; i < to; i++) {
      const holders = this.#slots[this.#slotOf(shingles[i]) + HOLDERS];
      if (!isList(holders)) continue;
      const owner = owners[i];
      const end = ends[owner];
      lists[end] = this.#signed(holders);
      ends[owner] = end + 1;
    }
  }

  /** The list of each shingle that a text shares with another. */
  #signedListsOf({ id, units, partition }: DistinctText): Int32Array {
    const batch = this.#lastBatch;
    const place = batch ? countAtMost(batch.ids, id) - 1 : -1;
    if (batch && place >= 0) return batch.lists.subarray(batch.starts[place], batch.ends[place]);

    const lists: number[] = [];
    for (let at = 0; at < shingleCount(units); at++) {
      const holders = this.#slots[this.#slotOf(partitionedShingleAt(units, at, partition)) + HOLDERS];
      if (isList(holders)) lists.push(this.#signed(holders));
    }
    return new Int32Array(lists);
  }

  /** Negative if its shingle is frequent, so that this can be told without reading the list. */
  #signed(list: number): number {
    return this.#isFrequent(list) ? -list : list;
  }

  #isFrequent(list: number): boolean {
    return this.#lists.sizeOf(list) > this.#mostHolders;
  }

  #collectHolders(list: number, idLimit: number, collected: Set<number>): void {
    for (const id of this.#lists.holdersOf(list)) if (id < idLimit) collected.add(id);
  }

  /** The offset of a shingle's slot, or of the free one that it would take. */
  #slotOf(shingle: number): number {
    const slots = this.#slots;
    let slot = (shingle >>> (32 - this.#bits)) * FIELDS;
    while (slots[slot + HOLDERS] !== FREE && slots[slot + SHINGLE] !== shingle) {
      slot = (slot + FIELDS) & (slots.length - 1);
    }
    return slot;
  }

  #hasAnyHolder(holders: number): boolean {
    return isLoneHolder(holders) || (isList(holders) && this.#lists.sizeOf(holders) > 0);
  }

  /** Makes room for more shingles. A rebuilt table leaves out those that no text holds any more. */
  #reserve(moreShingles: number): void {
    if (this.#usedSlots + moreShingles <= (1 << this.#bits) * MOST_LOAD) return;
    const oldSlots = this.#slots;
    this.#usedSlots = 0;
    for (let oldSlot = 0; oldSlot < oldSlots.length; oldSlot += FIELDS) {
      if (this.#hasAnyHolder(oldSlots[oldSlot + HOLDERS])) this.#usedSlots++;
    }
    this.#bits = addressBits(Math.ceil((this.#usedSlots * HEADROOM + moreShingles) / MOST_LOAD));
    this.#slots = new Int32Array(FIELDS << this.#bits);
    for (let oldSlot = 0; oldSlot < oldSlots.length; oldSlot += FIELDS) {
      if (!this.#hasAnyHolder(oldSlots[oldSlot + HOLDERS])) continue;
      const slot = this.#slotOf(oldSlots[oldSlot + SHINGLE]);
      this.#slots[slot + SHINGLE] = oldSlots[oldSlot + SHINGLE];
      this.#slots[slot + HOLDERS] = oldSlots[oldSlot + HOLDERS];
    }
  }
}
