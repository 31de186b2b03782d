/**
 * The longest common subsequence, 32 cells of the table at a time (Crochemore et al. 2001; Hyyrö 2004).
 * The table has a row for each unit of `a`, and a column for each unit of `b`. A column of a strip of rows is one
 * word, in which a zero bit is a row at which the length grows.
 */
import { withCapacity } from '../math/arrays';
import { bitAt, popcount, signBit } from '../math/bits';
import { Alphabet, STRIP_HEIGHT } from './alphabet';
import type { Run } from './run';

const ALL_BITS = -1;

const alphabet = new Alphabet();
let carryBuffer: Int32Array = new Int32Array(0);

/** `table`, if given, receives each column of each strip. */
export function lcsLength(a: Int32Array, b: Int32Array, table?: Int32Array): number {
  alphabet.encode(a, b);
  const { second, masks } = alphabet;
  carryBuffer = withCapacity(carryBuffer, b.length).fill(0, 0, b.length);
  // For each column, the bit that its addition carries into the strip below.
  const carries = carryBuffer;
  let length = 0;
  for (let top = 0, stripStart = 0; top < a.length; top += STRIP_HEIGHT, stripStart += b.length) {
    const bottom = Math.min(top + STRIP_HEIGHT, a.length);
    alphabet.enterStrip(top, bottom);
    let cells = ALL_BITS;
    for (let column = 0; column < b.length; column++) {
      const matched = cells & masks[second[column]];
      const sum = (cells + matched + carries[column]) | 0;
      carries[column] = signBit(matched | (cells & ~sum));
      cells = sum | (cells & ~matched);
      if (table) table[stripStart + column] = cells;
    }
    alphabet.leaveStrip(top, bottom);
    length += popcount(~cells);
  }
  return length;
}

/** Adds a pair of equal units to runs that are being found from last to first. */
function prependPair(runs: Run[], inA: number, inB: number): void {
  const following = runs.at(-1);
  if (following?.a === inA + 1 && following.b === inB + 1) {
    following.a = inA;
    following.b = inB;
    following.length++;
  } else {
    runs.push({ a: inA, b: inB, length: 1 });
  }
}

/** One longest common subsequence, as runs in order. Takes one bit of memory for each cell of the table. */
export function lcsRuns(a: Int32Array, b: Int32Array): Run[] {
  const table = new Int32Array(Math.ceil(a.length / STRIP_HEIGHT) * b.length);
  lcsLength(a, b, table);
  const runs: Run[] = [];
  let row = a.length - 1;
  let column = b.length - 1;
  while (row >= 0 && column >= 0) {
    if (a[row] === b[column]) {
      prependPair(runs, row, column);
      row--;
      column--;
      continue;
    }
    const strip = Math.floor(row / STRIP_HEIGHT);
    const isSameAsAbove = bitAt(table[strip * b.length + column], row) === 1;
    if (isSameAsAbove) row--;
    else column--;
  }
  return runs.reverse();
}
