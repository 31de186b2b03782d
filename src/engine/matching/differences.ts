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

/** Characters of shared text that stay on each side of a change. */
const CONTEXT = 24;

/** The start of a text, cut between words and never inside a surrogate pair. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length).replace(/[\ud800-\udbff]$|(?<= )[a-z]{1,12}$/i, '')}…`;
}

/** Shortens segments to about `length` characters, at the cost of shared text first. */
export function abridge(segments: readonly Segment[], length = 160): Segment[] {
  let excess = segments.reduce((sum, { text }) => sum + text.length, 0) - length;
  const abridged: Segment[] = [];
  let left = length;
  for (const [i, { text, state }] of segments.entries()) {
    if (left <= 0) return [...abridged, { text: '…', state: 'shared' }];
    let shown = text;
    if (state !== 'changed' && i < segments.length - 1 && excess > 0 && text.length > CONTEXT * 2 + 1) {
      const tail = Math.max(CONTEXT, text.length - CONTEXT - excess);
      shown = clip(text, CONTEXT) + text.slice(-tail).replace(/^[\udc00-\udfff]|^[a-z]{1,12}(?= )/i, '');
      excess -= text.length - shown.length;
    }
    const room = Math.max(left, CONTEXT);
    abridged.push({ text: clip(shown, room), state });
    if (shown.length > room) break;
    left -= shown.length;
  }
  return abridged;
}
