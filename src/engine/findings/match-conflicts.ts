import { type Conflict, conflictsBetween, MOST_SLACK } from '../conflicts/conflicts';
import { type Outline, outlineOfFacts, swapNumbers } from '../conflicts/facts';
import type { Paragraph } from '../index/document';
import type { Link } from '../index/distinct-text';

/** In one file, sentences shorter than this that differ in a fact are nearly always the entries of a reference. */
const FEWEST_WORDS_WITHIN_FILE = 25;

function outlineOf({ distinctText, document, start, end }: Paragraph): Outline {
  return (distinctText.outline ??= outlineOfFacts(document.text.slice(start, end)));
}

/** Rules out most pairs without aligning their texts. */
function mayConflict(here: Paragraph, there: Paragraph, similarity: number): boolean {
  const [a, b] = [outlineOf(here), outlineOf(there)];
  const changedUnits = (1 - similarity) * Math.min(here.distinctText.units.length, there.distinctText.units.length);
  return (
    (a.negations !== b.negations && changedUnits <= 2 * MOST_SLACK) ||
    (a.numbers.length > 0 && b.numbers.length > 0 && swapNumbers(a, b))
  );
}

/** Pages such as `release-1.2.md` and `release-1.3.md` are meant to differ in their numbers. */
function areOneSeries(a: string, b: string): boolean {
  const [stemA, stemB] = [a, b].map((path) => /(?:^|\/)([^/]*?)\d+\.\d[^/]*$/.exec(path)?.[1]);
  return stemA !== undefined && stemA === stemB;
}

/** The conflicts between a paragraph and a copy at the other end of a link, if there are any. */
export function conflictsThrough(link: Link, here: Paragraph, there: Paragraph): Conflict[] | undefined {
  if (link.agrees) return undefined;
  const isOneFile = here.document === there.document;
  if (
    isOneFile
      ? Math.min(link.a.words, link.b.words) < FEWEST_WORDS_WITHIN_FILE
      : areOneSeries(here.document.path, there.document.path)
  )
    return undefined;
  const conflicts = mayConflict(here, there, link.verdict.similarity)
    ? conflictsBetween(here.document.prose(here), there.document.prose(there), isOneFile)
    : [];
  if (conflicts.length > 0) return conflicts;
  link.agrees = !isOneFile;
  return undefined;
}
