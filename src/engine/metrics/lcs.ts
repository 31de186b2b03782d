/** The longest common subsequence, 32 cells of the table at a time (Crochemore et al. 2001; Hyyrö 2004). */
import { withCapacity } from '../math/arrays';
import { popcount } from '../math/hash';
import { Alphabet } from './alphabet';
import type { Run } from './run';

const alphabet = new Alphabet();
let carries: Int32Array = new Int32Array(256);

/** `trace`, if given, receives each column of each 32-row strip. A zero bit is a row at which the length grows. */
export function lcsLength(a: Int32Array, b: Int32Array, trace?: Int32Array): number {
  alphabet.encode(a, b);
  const { first, second, masks } = alphabet;
  const carry = (carries = withCapacity(carries, b.length).fill(0, 0, b.length));
  let length = 0;
  for (let top = 0; top < a.length; top += 32) {
    const bottom = Math.min(top + 32, a.length);
    for (let i = top; i < bottom; i++) masks[first[i]] |= 1 << i;
    let column = -1;
    for (let j = 0; j < b.length; j++) {
      const matched = column & masks[second[j]];
      const sum = (column + matched + carry[j]) | 0;
      carry[j] = (matched | (column & ~sum)) >>> 31;
      column = sum | (column & ~matched);
      if (trace) trace[(top >>> 5) * b.length + j] = column;
    }
    for (let i = top; i < bottom; i++) masks[first[i]] = 0;
    length += popcount(~column);
  }
  return length;
}

/** One longest common subsequence, as runs in order. Takes one bit of memory for each cell of the table. */
export function lcsRuns(a: Int32Array, b: Int32Array): Run[] {
  const trace = new Int32Array(Math.ceil(a.length / 32) * b.length);
  lcsLength(a, b, trace);
  const runs: Run[] = [];
  for (let i = a.length - 1, j = b.length - 1; i >= 0 && j >= 0;) {
    if (a[i] === b[j]) {
      const later = runs.at(-1);
      if (later?.a === i + 1 && later.b === j + 1) Object.assign(later, { a: i, b: j, length: later.length + 1 });
      else runs.push({ a: i, b: j, length: 1 });
      i--;
      j--;
    } else if ((trace[(i >>> 5) * b.length + j] >>> i) & 1) i--;
    else j--;
  }
  return runs.reverse();
}
