import { atLeastZero, signBit } from '../math/bits';
import { GOLDEN_RATIO } from '../math/hash';
import { shingleAt, shingleCount } from '../text/shingles';
import { MISSES_PER_HIT } from './passage';

const UNIT_BITS = 12;
const SHINGLE_BITS = 14;
const UNITS_PER_CACHE_LINE = 16;

function slotOfUnit(unit: number): number {
  return Math.imul(unit, GOLDEN_RATIO) >>> (32 - UNIT_BITS);
}

function slotOfShingle(units: Int32Array, at: number): number {
  return shingleAt(units, at) >>> (32 - SHINGLE_BITS);
}

/**
 * Cheap upper bounds on what two texts share. It keeps the units and shingles of the first in hash tables that ignore
 * collisions, so it may take an absent one for a present one but never the reverse. Repeated calls with one `a` read
 * it once.
 */
export class OverlapBounds {
  /** Means nothing. Writing to it keeps the compiler from dropping the reads of `prefetch`. */
  prefetched = 0;
  readonly #unitCounts = new Int32Array(1 << UNIT_BITS);
  /** What a shingle adds to the weight of a stretch, plus one. So 0, for an absent shingle, takes one away. */
  readonly #shingleWeights = new Uint8Array(1 << SHINGLE_BITS);
  /** The texts that the two tables hold. */
  #countedText: Int32Array = new Int32Array(0);
  #weighedText: Int32Array = new Int32Array(0);

  /** Brings a text into the processor's cache. Calls in a row wait for memory together, and not one after another. */
  prefetch(text: Int32Array): void {
    for (let i = 0; i < text.length; i += UNITS_PER_CACHE_LINE) this.prefetched ^= text[i];
  }

  /** Whether `a` and `b` may share `needed` units, each counting as often as both have it. */
  mayShare(a: Int32Array, b: Int32Array, needed: number): boolean {
    if (a !== this.#countedText) {
      this.#countedText = a;
      this.#unitCounts.fill(0);
      this.#addToCounts(a);
    }
    // The first bound is looser, but it writes nothing, and most pairs fail it.
    return this.#countPresent(b) >= needed && this.#countPaired(b) >= needed;
  }

  /** No passage of `b` that stands in `a` has a greater `density`. It is the heaviest stretch (Kadane's algorithm). */
  densityAtMost(a: Int32Array, b: Int32Array): number {
    if (a !== this.#weighedText) this.#weighShingles(a);
    const weights = this.#shingleWeights;
    const shingles = shingleCount(b);
    let weight = 0;
    let heaviest = 0;
    for (let at = 0; at < shingles; at++) {
      weight = atLeastZero(weight + weights[slotOfShingle(b, at)] - 1);
      heaviest = Math.max(heaviest, weight);
    }
    return heaviest / MISSES_PER_HIT;
  }

  /** How many units of a text the counted one has at all. */
  #countPresent(text: Int32Array): number {
    const counts = this.#unitCounts;
    let present = 0;
    for (let i = 0; i < text.length; i++) present += signBit(0 - counts[slotOfUnit(text[i])]);
    return present;
  }

  /** How many units of a text can each be paired with one of the counted text's. It leaves the counts as they were. */
  #countPaired(text: Int32Array): number {
    const counts = this.#unitCounts;
    let unpaired = 0;
    for (let i = 0; i < text.length; i++) {
      const slot = slotOfUnit(text[i]);
      const remaining = counts[slot] - 1;
      counts[slot] = remaining;
      unpaired += signBit(remaining);
    }
    this.#addToCounts(text);
    return text.length - unpaired;
  }

  #addToCounts(text: Int32Array): void {
    const counts = this.#unitCounts;
    for (let i = 0; i < text.length; i++) counts[slotOfUnit(text[i])]++;
  }

  #weighShingles(text: Int32Array): void {
    this.#weighedText = text;
    const weights = this.#shingleWeights.fill(0);
    const shingles = shingleCount(text);
    for (let at = 0; at < shingles; at++) weights[slotOfShingle(text, at)] = MISSES_PER_HIT + 1;
  }
}
