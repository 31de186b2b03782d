/** Greedy string tiling (after Wise 1993): equal runs of a shingle or more, in any order, each unit used once. */
import { addressBits, withCapacity } from '../math/arrays';
import { SHINGLE_SIZE, shingleAt, shingleCount } from '../text/shingles';
import type { Run } from './run';

/** Places tried for each shingle. It keeps a text that repeats itself from taking quadratic time. */
const MOST_PLACES = 32;
/** A table that is mostly free seldom chains two different shingles. */
const SLOTS_PER_UNIT = 4;
/** The shortest tile of each pass. The first two are a short sentence in Chinese characters, and in words. */
const SHORTEST_OF_PASSES = [16, 8, SHINGLE_SIZE];
const INITIAL_CAPACITY = 256;
/** A place is a position plus one, so that a table of zeros is empty. */
const NO_PLACE = 0;

/** Where each shingle of a sequence stands, and which of its units a tile has taken. Its arrays are reused. */
class ShinglePlaces {
  /** A chained hash table: the first place for each slot, and for each position the next place in its slot. */
  firstPlaces: Int32Array = new Int32Array(INITIAL_CAPACITY * SLOTS_PER_UNIT);
  nextPlaces: Int32Array = new Int32Array(INITIAL_CAPACITY);
  /** Turns a shingle into the number of its slot. */
  shift = 0;
  #taken: Int32Array = new Int32Array(INITIAL_CAPACITY);
  #units: Int32Array | undefined;

  /** Frees every unit. Repeated calls with one sequence read it once. */
  reset(units: Int32Array): void {
    this.#taken = withCapacity(this.#taken, units.length).fill(0, 0, units.length);
    if (units === this.#units) return;
    this.#units = units;
    const bits = addressBits(units.length * SLOTS_PER_UNIT);
    const slots = 1 << bits;
    this.shift = 32 - bits;
    this.firstPlaces = withCapacity(this.firstPlaces, slots).fill(NO_PLACE, 0, slots);
    this.nextPlaces = withCapacity(this.nextPlaces, units.length);
    for (let at = shingleCount(units) - 1; at >= 0; at--) {
      const slot = shingleAt(units, at) >>> this.shift;
      this.nextPlaces[at] = this.firstPlaces[slot];
      this.firstPlaces[slot] = at + 1;
    }
  }

  /** How many free units of the sequence `a`, from `inA`, equal those of `b` from `inB`. */
  freeMatchLength(a: Int32Array, inA: number, b: Int32Array, inB: number): number {
    const most = Math.min(a.length - inA, b.length - inB);
    let length = 0;
    while (length < most && a[inA + length] === b[inB + length] && this.#taken[inA + length] === 0) length++;
    return length;
  }

  take(start: number, length: number): void {
    const taken = this.#taken;
    for (let i = 0; i < length; i++) taken[start + i] = 1;
  }
}

const places = new ShinglePlaces();

/** The tiles in the order of `b`, which should be the shorter sequence: each takes its longest free match in `a`. */
export function tile(a: Int32Array, b: Int32Array): Run[] {
  places.reset(a);
  return takeTiles(a, b, SHINGLE_SIZE);
}

/** As `tile`, but a short match never takes the units that a far longer one needs. It costs several times as much. */
export function tileLongestFirst(a: Int32Array, b: Int32Array): Run[] {
  places.reset(a);
  const tiles: Run[] = [];
  for (const shortest of SHORTEST_OF_PASSES) {
    const gapStarts = [0, ...tiles.map((run) => run.b + run.length)];
    const gapEnds = [...tiles.map((run) => run.b), b.length];
    for (const [i, start] of gapStarts.entries()) {
      if (gapEnds[i] - start < shortest) continue;
      for (const run of takeTiles(a, b.subarray(start, gapEnds[i]), shortest)) tiles.push({ ...run, b: start + run.b });
    }
    tiles.sort((first, second) => first.b - second.b);
  }
  return tiles;
}

/** Tiles `b` with the units of `a` that are still free. */
function takeTiles(a: Int32Array, b: Int32Array, shortest: number): Run[] {
  const { firstPlaces, nextPlaces, shift } = places;
  const shingles = shingleCount(b);
  const tiles: Run[] = [];
  let lastOffset = 0;
  for (let inB = 0; inB < shingles; inB++) {
    let place = firstPlaces[shingleAt(b, inB) >>> shift];
    if (place === NO_PLACE) continue;
    // Among equally long matches, the one in line with the last tile is the likeliest, so it is tried first.
    let bestInA = inB + lastOffset;
    let bestLength = places.freeMatchLength(a, bestInA, b, inB);
    for (let tries = 0; place !== NO_PLACE && tries < MOST_PLACES; tries++) {
      const inA = place - 1;
      const length = places.freeMatchLength(a, inA, b, inB);
      if (length > bestLength) {
        bestInA = inA;
        bestLength = length;
      }
      place = nextPlaces[inA];
    }
    if (bestLength < shortest) continue;
    tiles.push({ a: bestInA, b: inB, length: bestLength });
    places.take(bestInA, bestLength);
    lastOffset = bestInA - inB;
    inB += bestLength - 1;
  }
  return tiles;
}
