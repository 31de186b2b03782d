/** Joins the styles of merged tokens into stretches, each with one pair of markers. */
import type { Mark } from '../inline/tokens';
import type { Span } from '../text/span';
import type { MergedStyle, MergedToken } from './merged-tokens';
import type { TokenWriter } from './token-writer';

/** A stretch of merged tokens in one style. */
interface StyleRun extends Span, MergedStyle {}

function areDistinct(a: Mark | undefined, b: Mark | undefined): boolean {
  return a !== undefined && b !== undefined && a !== b;
}

/** Two stretches of a copy stay two, even with only a space between them. Among kept words, the stale copy decides. */
function continues(run: StyleRun, next: MergedStyle, areBothKept: boolean): boolean {
  if (areDistinct(run.own, next.own)) return false;
  return (areBothKept && next.own !== undefined) || !areDistinct(run.carried, next.carried);
}

function runsOf(tokens: readonly MergedToken[]): StyleRun[] {
  const runs: StyleRun[] = [];
  for (const [at, { styles, stale }] of tokens.entries()) {
    const areBothKept = at > 0 && stale !== undefined && tokens[at - 1].stale !== undefined;
    for (const merged of styles) {
      const run = runs.findLast(({ style }) => style === merged.style);
      if (run?.end === at && continues(run, merged, areBothKept)) {
        run.end++;
        run.own ??= merged.own;
        run.carried = merged.carried;
      } else {
        runs.push({ ...merged, start: at, end: at + 1 });
      }
    }
  }
  return runs;
}

/** The marks of each token, outermost first. The stale copy's own markers are used wherever it has some. */
export function marksOfTokens(tokens: readonly MergedToken[], writer: TokenWriter): Mark[][] {
  const marks = tokens.map((): Mark[] => []);
  for (const { start, end, style, own, carried } of runsOf(tokens).sort((a, b) => a.start - b.start || b.end - a.end)) {
    const markers = own ?? (carried && writer.markersOf(carried));
    if (!markers) continue;
    const mark = { ...markers, style };
    for (let at = start; at < end; at++) marks[at].push(mark);
  }
  return marks;
}

/** The markers that stand between two tokens: those that close after the first, and those that open the second. */
export function markersBetween(before: readonly Mark[], after: readonly Mark[]): { closing: string; opening: string } {
  let shared = 0;
  while (shared < before.length && before[shared] === after[shared]) shared++;
  const closed = before.slice(shared).reverse();
  const opened = after.slice(shared);
  return { closing: closed.map(({ close }) => close).join(''), opening: opened.map(({ open }) => open).join('') };
}
