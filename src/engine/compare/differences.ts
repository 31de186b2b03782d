import { align } from '../metrics/alignment';
import type { Run } from '../metrics/run';
import { countAtMost } from '../math/arrays';
import { readUnits, type Units } from '../text/unit-reader';

/** A stretch of one text. The segments of a text, joined, give it back. */
export interface Segment {
  text: string;
  state: 'shared' | 'moved' | 'changed';
}

/** The runs, given in the order of `a`, that keep their order in `b`: a longest increasing subsequence. */
function runsInOrder(runs: readonly Run[]): Set<Run> {
  const tails: number[] = [];
  const tailRuns: number[] = [];
  const before = runs.map((run, i) => {
    const length = countAtMost(tails, run.b);
    tails[length] = run.b;
    tailRuns[length] = i;
    return length > 0 ? tailRuns[length - 1] : -1;
  });
  const kept = new Set<Run>();
  for (let i = tailRuns.at(-1) ?? -1; i >= 0; i = before[i]) kept.add(runs[i]);
  return kept;
}

function segmentsOf(text: string, units: Units, runs: readonly Run[], side: 'a' | 'b', inOrder: Set<Run>): Segment[] {
  const states = new Array<Segment['state']>(units.hashes.length).fill('changed');
  for (const run of runs) states.fill(inOrder.has(run) ? 'shared' : 'moved', run[side], run[side] + run.length);
  const segments: Segment[] = [];
  let from = 0;
  const add = (end: number, state: Segment['state']): void => {
    if (end > from) segments.push({ text: text.slice(from, end), state });
    from = end;
  };
  // Punctuation between a changed stretch and its neighbours is no difference, so it goes with the neighbours.
  states.forEach((state, i) => {
    if (i === 0 && state === 'changed') add(units.starts[0], 'shared');
    const next = states.at(i + 1);
    if (next === state) return;
    add(state === 'changed' ? units.ends[i] : next ? units.starts[i + 1] : text.length, state);
  });
  add(text.length, 'shared');
  return segments;
}

/** Two plain texts, each cut into what it shares with the other and what it does not. */
export function differences(a: string, b: string): { a: Segment[]; b: Segment[] } {
  const [unitsA, unitsB] = [readUnits(a), readUnits(b)];
  const runs = align(unitsA.hashes, unitsB.hashes);
  const inOrder = runsInOrder(runs);
  return { a: segmentsOf(a, unitsA, runs, 'a', inOrder), b: segmentsOf(b, unitsB, runs, 'b', inOrder) };
}
