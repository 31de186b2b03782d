import { addressBits, withCapacity } from '../math/arrays';
import { shingleAt, shingleCount } from '../text/shingles';
import type { Wording } from './wording';

/** The fields of a slot. A `LIST` of 0 is a free slot, a negative one is a lone id inverted, any other an offset. */
const KEY = 0;
const SIZE = 1;
const LIST = 2;
const FIELDS = 3;
const MOST_LOAD = 0.7;

/**
 * An inverted index from each shingle to the ids of the wordings that hold it, in ascending order.
 * It is an open-addressed table over one arena of lists, each list after its capacity.
 */
export class ShingleIndex {
  #slots: Int32Array = new Int32Array(16 * FIELDS);
  #bits = 4;
  #filled = 0;
  #arena: Int32Array = new Int32Array(1024);
  #arenaEnd = 0;

  /** `frequent`: a shingle in more wordings than this is too common to find pairs by. */
  constructor(readonly frequent: number) {}

  /** Adds wordings whose ids are above all others. Puts in `affected` the holders of each shingle that becomes frequent. */
  add(wordings: readonly Wording[], affected: Set<number>): void {
    // About half of a real corpus's shingles are distinct. Room for them saves most of the rehashing.
    const expected = this.#filled + wordings.reduce((sum, { units }) => sum + units.length, 0) / 2;
    if (expected > (1 << this.#bits) * MOST_LOAD) this.#rehash(expected);
    for (const { id, units } of wordings) {
      const shingles = shingleCount(units);
      if (this.#filled + shingles > (1 << this.#bits) * MOST_LOAD) this.#rehash(this.#filled + shingles);
      for (let at = 0; at < shingles; at++) this.#post(shingleAt(units, at), id, affected);
    }
  }

  /** Puts in `affected` the holders of each shingle that stops being frequent. */
  remove(wordings: readonly Wording[], affected: Set<number>): void {
    const gone = new Set(wordings.map(({ id }) => id));
    const touched = new Set<number>();
    for (const { units } of wordings) {
      for (let at = 0; at < shingleCount(units); at++) {
        const slot = this.#slotOf(shingleAt(units, at));
        if (this.#slots[slot + LIST] < 0) this.#slots[slot + SIZE] = 0;
        else touched.add(slot);
      }
    }
    for (const slot of touched) {
      const list = this.#list(slot);
      const kept = list.filter((id) => !gone.has(id));
      list.set(kept);
      this.#slots[slot + SIZE] = kept.length;
      if (list.length > this.frequent && kept.length <= this.frequent) for (const id of kept) affected.add(id);
    }
  }

  /**
   * For each shingle of `units` that is not frequent, adds one to `counts` for each holder with an id below `limit`.
   * Writes those ids to `holders` and returns their number. The frequent shingles go to `frequentShingles`.
   */
  count(units: Int32Array, limit: number, counts: Int32Array, holders: Int32Array, frequentShingles: number[]): number {
    const slots = this.#slots;
    const arena = this.#arena;
    let found = 0;
    for (let at = 0, shingles = shingleCount(units); at < shingles; at++) {
      const slot = this.#slotOf(shingleAt(units, at));
      const size = slots[slot + SIZE];
      if (size > this.frequent) frequentShingles.push(slots[slot + KEY]);
      else if (size > 1) {
        for (let i = slots[slot + LIST], end = i + size; i < end && arena[i] < limit; i++) {
          holders[found] = arena[i];
          found += Number(counts[arena[i]]++ === 0);
        }
      }
    }
    return found;
  }

  #post(shingle: number, id: number, affected: Set<number>): void {
    const slots = this.#slots;
    const slot = this.#slotOf(shingle);
    const size = slots[slot + SIZE];
    let list = slots[slot + LIST];
    if (list <= 0 && size === 0) {
      if (list === 0) this.#filled++;
      slots[slot + KEY] = shingle;
      slots[slot + SIZE] = 1;
      slots[slot + LIST] = ~id;
      return;
    }
    if (size > 0 && (list < 0 ? ~list : this.#arena[list + size - 1]) === id) return;
    if (list < 0 || this.#arena[list - 1] === size) list = slots[slot + LIST] = this.#moveList(list, size);
    if (size === this.frequent) for (const holder of this.#list(slot)) affected.add(holder);
    this.#arena[list + size] = id;
    slots[slot + SIZE] = size + 1;
  }

  /** Copies a full list to the end of the arena, with room to grow. */
  #moveList(list: number, size: number): number {
    const capacity = size * 2 + 1;
    const moved = this.#arenaEnd + 1;
    this.#arenaEnd = moved + capacity;
    const arena = (this.#arena = withCapacity(this.#arena, this.#arenaEnd));
    arena[moved - 1] = capacity;
    if (list < 0) arena[moved] = ~list;
    else for (let i = 0; i < size; i++) arena[moved + i] = arena[list + i];
    return moved;
  }

  #list(slot: number): Int32Array {
    const start = this.#slots[slot + LIST];
    return this.#arena.subarray(start, start + this.#slots[slot + SIZE]);
  }

  #slotOf(shingle: number): number {
    const slots = this.#slots;
    let slot = (shingle >>> (32 - this.#bits)) * FIELDS;
    while (slots[slot + LIST] !== 0 && slots[slot + KEY] !== shingle) {
      slot += FIELDS;
      if (slot === slots.length) slot = 0;
    }
    return slot;
  }

  /** Makes room for `entries`, and drops the shingles that no wording holds any more. */
  #rehash(entries: number): void {
    const old = this.#slots;
    let emptied = 0;
    for (let from = 0; from < old.length; from += FIELDS) if (old[from + LIST] !== 0 && old[from + SIZE] === 0) emptied++;
    this.#filled -= emptied;
    this.#bits = addressBits(Math.ceil(((entries - emptied) * 1.2) / MOST_LOAD));
    this.#slots = new Int32Array(FIELDS << this.#bits);
    for (let from = 0; from < old.length; from += FIELDS) {
      if (old[from + SIZE] === 0) continue;
      const slot = this.#slotOf(old[from + KEY]);
      for (let field = 0; field < FIELDS; field++) this.#slots[slot + field] = old[from + field];
    }
  }
}
