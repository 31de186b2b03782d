import { type Conflict, CONFLICT_SIMILARITY, conflictsBetween } from '../compare/conflicts';
import { outlineOfFacts } from '../compare/facts';
import type { Paragraph } from './document';
import type { Link } from './wording';

/** In one file, sentences shorter than this that differ in a fact are nearly always the entries of a reference. */
const FEWEST_WORDS_WITHIN_FILE = 25;

function outlineOf({ wording, document, start, end }: Paragraph): string {
  return (wording.outline ??= outlineOfFacts(document.text.slice(start, end)));
}

/** Pages such as `release-1.2.md` and `release-1.3.md` are meant to differ in their numbers. */
function areOneSeries(a: string, b: string): boolean {
  const [stemA, stemB] = [a, b].map((path) => /(?:^|\/)([^/]*?)\d+\.\d[^/]*$/.exec(path)?.[1]);
  return stemA !== undefined && stemA === stemB;
}

/** The conflicts between a paragraph and a copy at the other end of a link, if there are any. */
export function conflictsThrough(link: Link, here: Paragraph, there: Paragraph): Conflict[] | undefined {
  const { kind, similarity } = link.verdict;
  if (link.agrees || kind === 'reworded' || similarity < CONFLICT_SIMILARITY) return undefined;
  const isOneFile = here.document === there.document;
  if (isOneFile ? Math.min(link.a.words, link.b.words) < FEWEST_WORDS_WITHIN_FILE : areOneSeries(here.document.path, there.document.path)) return undefined;
  const conflicts = outlineOf(here) === outlineOf(there) ? [] : conflictsBetween(here.document.prose(here), there.document.prose(there), isOneFile);
  if (conflicts.length > 0) return conflicts;
  link.agrees = !isOneFile;
  return undefined;
}
