import { align } from '../metrics/alignment';
import type { Run } from '../metrics/run';
import { countAtMost } from '../math/arrays';
import { readUnits, type Units } from '../text/unit-reader';

/** A stretch of one text. The segments of a text, joined, give it back. */
export interface Segment {
  text: string;
  state: 'shared' | 'moved' | 'changed';
}

type State = Segment['state'];

const NO_RUN = -1;

/** The runs, given in the order of `a`, that keep their order in `b`: a longest increasing subsequence. */
function runsInOrder(runs: readonly Run[]): Set<Run> {
  // Patience sorting. For each length, the run that ends such a subsequence earliest in `b`, and where it starts there.
  const lastRuns: number[] = [];
  const lastStarts: number[] = [];
  const previousRuns: number[] = [];
  for (const [i, run] of runs.entries()) {
    const runsBefore = countAtMost(lastStarts, run.b);
    lastRuns[runsBefore] = i;
    lastStarts[runsBefore] = run.b;
    previousRuns[i] = runsBefore > 0 ? lastRuns[runsBefore - 1] : NO_RUN;
  }
  const inOrder = new Set<Run>();
  for (let i = lastRuns.at(-1) ?? NO_RUN; i !== NO_RUN; i = previousRuns[i]) inOrder.add(runs[i]);
  return inOrder;
}

/** The state of each unit on one side of an alignment. */
function statesOf(units: Units, side: 'a' | 'b', runs: readonly Run[], inOrder: ReadonlySet<Run>): State[] {
  const states = new Array<State>(units.hashes.length).fill('changed');
  for (const run of runs) states.fill(inOrder.has(run) ? 'shared' : 'moved', run[side], run[side] + run.length);
  return states;
}

/** Punctuation between a changed stretch and its neighbours is no difference, so it goes with the neighbours. */
function segmentsOf(text: string, units: Units, states: readonly State[]): Segment[] {
  const segments: Segment[] = [];
  let from = 0;
  const cutAt = (end: number, state: State): void => {
    if (end > from) segments.push({ text: text.slice(from, end), state });
    from = end;
  };
  if (states.at(0) === 'changed') cutAt(units.starts[0], 'shared');
  for (const [i, state] of states.entries()) {
    if (states.at(i + 1) === state) continue;
    if (state === 'changed') cutAt(units.ends[i], state);
    else cutAt(units.starts.at(i + 1) ?? text.length, state);
  }
  cutAt(text.length, 'shared');
  return segments;
}

/** Two plain texts, each cut into what it shares with the other and what it does not. */
export function differences(a: string, b: string): { a: Segment[]; b: Segment[] } {
  const unitsA = readUnits(a);
  const unitsB = readUnits(b);
  const runs = align(unitsA.hashes, unitsB.hashes);
  const inOrder = runsInOrder(runs);
  return {
    a: segmentsOf(a, unitsA, statesOf(unitsA, 'a', runs, inOrder)),
    b: segmentsOf(b, unitsB, statesOf(unitsB, 'b', runs, inOrder)),
  };
}
