import { addressBits, withCapacity } from '../math/arrays';

/**
 * Numbers the distinct units of one sequence from 1, so that bit-parallel algorithms can index by unit.
 * Its arrays are reused from pair to pair.
 */
export class Alphabet {
  /** The symbols of the sequence that defines the alphabet. */
  first: Int32Array = new Int32Array(256);
  /** The symbols of the other sequence: 0 for a unit that the first lacks. */
  second: Int32Array = new Int32Array(256);
  /** A bit mask for each symbol, for the caller to set and to clear again. */
  masks: Int32Array = new Int32Array(256);
  #slots: Int32Array = new Int32Array(1024);
  #shift = 0;
  #defined: Int32Array | undefined;

  encode(first: Int32Array, second: Int32Array): void {
    if (first !== this.#defined) this.#define(first);
    this.second = withCapacity(this.second, second.length);
    for (let i = 0; i < second.length; i++) this.second[i] = this.#slots[this.#slotOf(second[i]) + 1];
  }

  #define(units: Int32Array): void {
    const bits = addressBits(units.length * 4);
    this.#defined = units;
    this.#shift = 32 - bits;
    this.#slots = withCapacity(this.#slots, 2 << bits).fill(0, 0, 2 << bits);
    this.first = withCapacity(this.first, units.length);
    this.masks = withCapacity(this.masks, units.length + 1);
    let symbols = 0;
    for (let i = 0; i < units.length; i++) {
      const slot = this.#slotOf(units[i]);
      this.#slots[slot] = units[i];
      this.first[i] = this.#slots[slot + 1] ||= ++symbols;
    }
  }

  #slotOf(unit: number): number {
    const slots = this.#slots;
    let slot = Math.imul(unit, 0x9e3779b1) >>> this.#shift;
    while (slots[slot * 2 + 1] !== 0 && slots[slot * 2] !== unit) slot = (slot + 1) & (-1 >>> this.#shift);
    return slot * 2;
  }
}
