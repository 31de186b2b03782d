import { lcsRuns } from '../metrics/lcs';
import type { Span } from '../text/span';

/** Where two sequences differ: a stretch of units in each, one of which may be empty. */
export interface Gap {
  a: Span;
  b: Span;
}

/** Past this many cells, two texts are taken to differ everywhere. */
const MOST_CELLS = 1 << 26;

/** The gaps of an alignment in order. */
export function gapsBetween(a: Int32Array, b: Int32Array): Gap[] {
  const runs = a.length * b.length <= MOST_CELLS ? lcsRuns(a, b) : [];
  // An empty run at the end closes the last gap.
  runs.push({ a: a.length, b: b.length, length: 0 });
  const gaps: Gap[] = [];
  let startA = 0;
  let startB = 0;
  for (const run of runs) {
    const isAfterGap = run.a > startA || run.b > startB;
    if (isAfterGap) gaps.push({ a: { start: startA, end: run.a }, b: { start: startB, end: run.b } });
    startA = run.a + run.length;
    startB = run.b + run.length;
  }
  return gaps;
}

/** What a gap holds, apart from where it stands. */
export function contentOf(gap: Gap, a: Int32Array, b: Int32Array): string {
  const inA = a.subarray(gap.a.start, gap.a.end);
  const inB = b.subarray(gap.b.start, gap.b.end);
  return `${inA.join()} ${inB.join()}`;
}

/** The content of each gap. It stays the same when two sequences get the same edit. */
export function gapContents(a: Int32Array, b: Int32Array): string[] {
  return gapsBetween(a, b).map((gap) => contentOf(gap, a, b));
}
