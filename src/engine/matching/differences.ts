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

/** Characters of shared text that stay on each side of a change. */
const CONTEXT = 24;
const USUAL_LENGTH = 160;
const ELLIPSIS = '…';
/** What a cut may leave at the end or the start of a text: half of a surrogate pair, or part of a word. */
const BROKEN_END = /[\ud800-\udbff]$|(?<= )[a-z]{1,12}$/i;
const BROKEN_START = /^[\udc00-\udfff]|^[a-z]{1,12}(?= )/i;

/** The start of a text, cut between words and never inside a surrogate pair. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  return text.slice(0, length).replace(BROKEN_END, '') + ELLIPSIS;
}

/** Takes up to `excess` characters out of the middle of a text. */
function withoutMiddle(text: string, excess: number): string {
  if (excess <= 0 || text.length <= CONTEXT * 2 + ELLIPSIS.length) return text;
  const tailLength = Math.max(CONTEXT, text.length - CONTEXT - excess);
  return clip(text, CONTEXT) + text.slice(-tailLength).replace(BROKEN_START, '');
}

/** Shortens segments to about `length` characters, at the cost of shared text first. */
export function abridge(segments: readonly Segment[], length = USUAL_LENGTH): Segment[] {
  const abridged: Segment[] = [];
  let excess = segments.reduce((sum, { text }) => sum + text.length, 0) - length;
  let remaining = length;
  for (const [i, { text, state }] of segments.entries()) {
    if (remaining <= 0) return [...abridged, { text: ELLIPSIS, state: 'shared' }];
    const keepsMiddle = state === 'changed' || i === segments.length - 1;
    const shown = keepsMiddle ? text : withoutMiddle(text, excess);
    const room = Math.max(remaining, CONTEXT);
    abridged.push({ text: clip(shown, room), state });
    if (shown.length > room) break;
    excess -= text.length - shown.length;
    remaining -= shown.length;
  }
  return abridged;
}
