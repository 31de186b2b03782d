import { gapsBetween } from '../matching/gaps';
import { lengthOf, type Span } from '../text/span';

/** One change: some tokens of the earlier text, and those that stand in their place. Either may be none. */
export interface Hunk {
  earlier: Span;
  later: Span;
}

/** A rewritten sentence keeps a word or two in a row by chance. */
const MOST_KEPT_BY_CHANCE = 2;

function shifted({ start, end }: Span, by: number): Span {
  return { start: start + by, end: end + by };
}

/**
 * Moves a pure insertion or deletion as far right as it reads the same. Adding "B." after "A." could as well be adding
 * ". B" after "A", and two diffs must agree on which it is.
 */
function slideRight(hunk: Hunk, earlier: Int32Array, later: Int32Array, earlierLimit: number): Hunk {
  if (lengthOf(hunk.earlier) > 0 && lengthOf(hunk.later) > 0) return hunk;
  const tokens = lengthOf(hunk.later) > 0 ? later : earlier;
  const { start, end } = lengthOf(hunk.later) > 0 ? hunk.later : hunk.earlier;
  let by = 0;
  while (hunk.earlier.end + by < earlierLimit && tokens[start + by] === tokens[end + by]) by++;
  return { earlier: shifted(hunk.earlier, by), later: shifted(hunk.later, by) };
}

function joined(first: Hunk, second: Hunk): Hunk {
  return {
    earlier: { start: first.earlier.start, end: second.earlier.end },
    later: { start: first.later.start, end: second.later.end },
  };
}

/** The changes from one sequence of token numbers to another, in order. */
export function hunksBetween(earlier: Int32Array, later: Int32Array): Hunk[] {
  let prefix = 0;
  while (prefix < earlier.length && earlier[prefix] === later[prefix]) prefix++;
  const found = gapsBetween(earlier.subarray(prefix), later.subarray(prefix)).map(({ a, b }) => ({
    earlier: shifted(a, prefix),
    later: shifted(b, prefix),
  }));
  const hunks: Hunk[] = [];
  for (const [i, hunk] of found.entries()) {
    // A hunk that has slid up to the next goes on with it as one.
    const touching = hunks.at(-1)?.earlier.end === hunk.earlier.start ? hunks.pop() : undefined;
    const limit = found.at(i + 1)?.earlier.start ?? earlier.length;
    hunks.push(slideRight(touching ? joined(touching, hunk) : hunk, earlier, later, limit));
  }
  return hunks;
}

function sizeOf({ earlier, later }: Hunk): number {
  return Math.max(lengthOf(earlier), lengthOf(later));
}

function areOneRewrite(first: Hunk, second: Hunk): boolean {
  const kept = second.earlier.start - first.earlier.end;
  return kept <= MOST_KEPT_BY_CHANCE && kept < Math.min(sizeOf(first), sizeOf(second));
}

/** Joins the hunks of one rewrite, so that no merge keeps another copy's words between them. */
export function joinRewrites(hunks: readonly Hunk[]): Hunk[] {
  const rewrites: Hunk[] = [];
  for (const hunk of hunks) {
    let current = hunk;
    for (let last = rewrites.at(-1); last && areOneRewrite(last, current); last = rewrites.at(-1)) {
      rewrites.pop();
      current = joined(last, current);
    }
    rewrites.push(current);
  }
  return rewrites;
}
