import { addressBits, withCapacity } from '../math/arrays';
import { GOLDEN_RATIO } from '../math/hash';

/** The bit-parallel algorithms work on this many rows of their table at once, one for each bit of a word. */
export const STRIP_HEIGHT = 32;

/** The fields of a slot in the hash table from units to symbols. A free slot has the symbol 0. */
const UNIT = 0;
const SYMBOL = 1;
const FIELDS = 2;
/** A table that is mostly free ends a search at once. */
const SLOTS_PER_UNIT = 4;
const INITIAL_CAPACITY = 256;

/**
 * Numbers the distinct units of one sequence from 1, so that bit-parallel algorithms can index by unit.
 * Its arrays are reused from pair to pair.
 */
export class Alphabet {
  /** The symbols of the second sequence: 0 for a unit that the first lacks. */
  second: Int32Array = new Int32Array(INITIAL_CAPACITY);
  /** For each symbol, a bit for each row of the current strip at which the first sequence has it. */
  masks: Int32Array = new Int32Array(INITIAL_CAPACITY);
  /** The symbols of the first sequence, which defines the alphabet. */
  #first: Int32Array = new Int32Array(INITIAL_CAPACITY);
  #firstUnits: Int32Array | undefined;
  #slots: Int32Array = new Int32Array(INITIAL_CAPACITY * SLOTS_PER_UNIT);
  /** Turns a hash into the number of a slot. */
  #shift = 0;

  /** Repeated calls with one `first` read it once. */
  encode(first: Int32Array, second: Int32Array): void {
    if (first !== this.#firstUnits) this.#define(first);
    this.second = withCapacity(this.second, second.length);
    for (let i = 0; i < second.length; i++) this.second[i] = this.#slots[this.#slotOf(second[i]) + SYMBOL];
  }

  /** Fills `masks` for the rows from `top` to `bottom`. */
  enterStrip(top: number, bottom: number): void {
    const { masks } = this;
    const first = this.#first;
    for (let row = top; row < bottom; row++) masks[first[row]] |= 1 << (row - top);
  }

  /** Clears just the masks that `enterStrip` set. */
  leaveStrip(top: number, bottom: number): void {
    const { masks } = this;
    const first = this.#first;
    for (let row = top; row < bottom; row++) masks[first[row]] = 0;
  }

  #define(units: Int32Array): void {
    const bits = addressBits(units.length * SLOTS_PER_UNIT);
    const tableLength = FIELDS << bits;
    this.#firstUnits = units;
    this.#shift = 32 - bits;
    this.#slots = withCapacity(this.#slots, tableLength).fill(0, 0, tableLength);
    this.#first = withCapacity(this.#first, units.length);
    this.masks = withCapacity(this.masks, units.length + 1);
    const slots = this.#slots;
    let symbols = 0;
    for (let i = 0; i < units.length; i++) {
      const slot = this.#slotOf(units[i]);
      if (slots[slot + SYMBOL] === 0) {
        symbols++;
        slots[slot + UNIT] = units[i];
        slots[slot + SYMBOL] = symbols;
      }
      this.#first[i] = slots[slot + SYMBOL];
    }
  }

  /** The offset of a unit's slot, or of the free one that it would take. */
  #slotOf(unit: number): number {
    const slots = this.#slots;
    let slot = Math.imul(unit, GOLDEN_RATIO) >>> this.#shift;
    while (slots[slot * FIELDS + SYMBOL] !== 0 && slots[slot * FIELDS + UNIT] !== unit) {
      const lastSlot = -1 >>> this.#shift;
      slot = (slot + 1) & lastSlot;
    }
    return slot * FIELDS;
  }
}
