/** Greedy string tiling (after Wise 1993): equal runs of a shingle or more, in any order, each unit used once. */
import { addressBits, withCapacity } from '../math/arrays';
import { SHINGLE_SIZE, shingleAt, shingleCount } from '../text/shingles';
import type { Run } from './run';

/** Places tried for each shingle. It keeps a text that repeats itself from taking quadratic time. */
const MOST_PLACES = 32;

/** Where each shingle of a sequence stands, and which of its units a tile has taken. */
class ShinglePlaces {
  /** Both hold a position plus one, so that 0 ends a chain. */
  heads: Int32Array = new Int32Array(1024);
  next: Int32Array = new Int32Array(256);
  taken: Int32Array = new Int32Array(256);
  shift = 0;
  #units: Int32Array | undefined;

  reset(units: Int32Array): void {
    this.taken = withCapacity(this.taken, units.length).fill(0, 0, units.length);
    if (units === this.#units) return;
    this.#units = units;
    const bits = addressBits(units.length * 4);
    this.shift = 32 - bits;
    this.heads = withCapacity(this.heads, 1 << bits).fill(0, 0, 1 << bits);
    this.next = withCapacity(this.next, units.length);
    for (let at = shingleCount(units) - 1; at >= 0; at--) {
      const slot = shingleAt(units, at) >>> this.shift;
      this.next[at] = this.heads[slot];
      this.heads[slot] = at + 1;
    }
  }

  /** How many free units of the sequence, from `i`, equal those of `b` from `j`. */
  extent(a: Int32Array, i: number, b: Int32Array, j: number): number {
    const most = Math.min(a.length - i, b.length - j);
    let length = 0;
    while (length < most && a[i + length] === b[j + length] && this.taken[i + length] === 0) length++;
    return length;
  }
}

const places = new ShinglePlaces();

/** The tiles in the order of `b`, which should be the shorter sequence: each takes its longest free match in `a`. */
export function tile(a: Int32Array, b: Int32Array): Run[] {
  places.reset(a);
  const { heads, next, taken, shift } = places;
  const tiles: Run[] = [];
  let diagonal = 0;
  for (let j = 0, shingles = shingleCount(b); j < shingles; j++) {
    let place = heads[shingleAt(b, j) >>> shift];
    if (place === 0) continue;
    // Among equal matches, the one that continues the last tile is the true one.
    let best = j + diagonal;
    let length = places.extent(a, best, b, j);
    for (let tries = 0; place !== 0 && tries < MOST_PLACES; place = next[place - 1], tries++) {
      const extent = places.extent(a, place - 1, b, j);
      if (extent > length) [best, length] = [place - 1, extent];
    }
    if (length < SHINGLE_SIZE) continue;
    tiles.push({ a: best, b: j, length });
    for (let i = 0; i < length; i++) taken[best + i] = 1;
    diagonal = best - j;
    j += length - 1;
  }
  return tiles;
}
