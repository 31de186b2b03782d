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
  const gaps: Gap[] = [];
  let [i, j] = [0, 0];
  for (const run of [
    ...(a.length * b.length <= MOST_CELLS ? lcsRuns(a, b) : []),
    { a: a.length, b: b.length, length: 0 },
  ]) {
    if (run.a > i || run.b > j) gaps.push({ a: { start: i, end: run.a }, b: { start: j, end: run.b } });
    [i, j] = [run.a + run.length, run.b + run.length];
  }
  return gaps;
}

/** What a gap holds, apart from where it stands. */
export function contentOf(gap: Gap, a: Int32Array, b: Int32Array): string {
  return `${a.subarray(gap.a.start, gap.a.end).join()} ${b.subarray(gap.b.start, gap.b.end).join()}`;
}

/** The content of each gap. It stays the same when two sequences get the same edit. */
export function gapContents(a: Int32Array, b: Int32Array): string[] {
  return gapsBetween(a, b).map((gap) => contentOf(gap, a, b));
}
