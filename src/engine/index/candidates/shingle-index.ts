import { addressBits } from '../../math/arrays';
import { shingleCount } from '../../text/shingles';
import type { DistinctText } from '../distinct-text';
import { EMPTY_LIST, HolderLists, type SharedShingles } from './holder-lists';
import type { OverlapCounter } from './overlap-counter';
import { partitionedShingleAt, type ShingleBatch } from './shingle-batch';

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
export interface SharedLists {
  lists: Int32Array;
  /** For each text, its stretch of `lists`. */
  starts: Int32Array;
  ends: Int32Array;
}

function emptySharedLists({ texts, shingles }: ShingleBatch): SharedLists {
  const starts = new Int32Array(texts.length + 1);
  for (let i = 0; i < texts.length; i++) starts[i + 1] = starts[i] + shingleCount(texts[i].units);
  return { lists: new Int32Array(shingles.length), starts, ends: starts.slice() };
}

/** An inverted index from each shingle to the ids of the texts that hold it: a hash table with linear probing. */
export class ShingleIndex {
  readonly #mostHolders: number;
  readonly #lists = new HolderLists();
  #slots: Int32Array = new Int32Array(FIELDS << INITIAL_BITS);
  #bits = INITIAL_BITS;
  #usedSlots = 0;

  /** A shingle in more texts than `mostHolders` is frequent: too common to find pairs by. Any other is rare. */
  constructor(mostHolders: number) {
    this.#mostHolders = mostHolders;
  }

  /** Adds texts whose ids are above all others. `affected` gets the old holders of shingles that become frequent. */
  add(batch: ShingleBatch, affected: Set<number>): SharedLists {
    const shared = emptySharedLists(batch);
    const ids = Int32Array.from(batch.texts, ({ id }) => id);
    this.#reserve(batch.estimateDistinct());
    this.#lists.reserve(batch.shingles.length * LIST_ROOM_PER_SHINGLE);
    let from = 0;
    for (const to of batch.partEnds) {
      this.#reserve(to - from);
      this.#addPart(batch, from, to, ids, affected);
      // The lists of this part are complete, and still in the processor's cache.
      this.#lookUpPart(batch, from, to, shared);
      from = to;
    }
    return shared;
  }

  /** `affected` gets the remaining holders of shingles that stop being frequent. */
  remove(texts: readonly DistinctText[], affected: Set<number>): void {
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
    for (const list of touchedLists) {
      const wasFrequent = this.#isFrequent(list);
      this.#lists.removeHolders(list, removedIds);
      if (wasFrequent && !this.#isFrequent(list)) this.#collectHolders(list, Infinity, affected);
    }
  }

  /** Finds the lists for a batch that has been added. */
  lookUp(batch: ShingleBatch): SharedLists {
    const shared = emptySharedLists(batch);
    this.#lookUpPart(batch, 0, batch.shingles.length, shared);
    return shared;
  }

  /** The shared shingles of the text at the place `owner` in a batch. */
  sharedShinglesOf({ lists, starts, ends }: SharedLists, owner: number): SharedShingles {
    return this.#lists.classify(lists, starts[owner], ends[owner], this.#mostHolders);
  }

  /** Counts how many of some lists each id below `idLimit` is in. `counter` keeps the ids that reach `floor`. */
  countHolders(lists: readonly number[], idLimit: number, floor: number, counter: OverlapCounter): void {
    counter.start(floor, lists.length);
    this.#lists.count(lists, idLimit, counter);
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
      lists[end] = holders;
      ends[owner] = end + 1;
    }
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
