/** The words to underline where two copies differ. */
import type { ConflictingMatch } from '../engine/findings/finding';
import type { LackedEdit } from '../engine/history/left-behind';
import { leadingDifference } from '../engine/history/weight';
import type { Place } from '../engine/index/document';
import { lengthOf, type Span, unionOf } from '../engine/text/span';

/** Chinese has no spaces, so two characters stand for a word. */
const WORD = /\p{sc=Han}{1,2}|[^\s\p{sc=Han}]+/gu;

/** Where a copy lacks words there is nothing to underline, so the word before the gap is, or else the one after. */
function visiblePart(block: Place, span: Span): Place {
  const { document } = block;
  if (lengthOf(span) > 0) return { document, start: span.start, end: span.end };
  const words = Array.from(document.source(block).matchAll(WORD), ({ 0: word, index }) => ({
    document,
    start: block.start + index,
    end: block.start + index + word.length,
  }));
  return words.findLast(({ start }) => start < span.start) ?? words.at(0) ?? block;
}

/** From the first to the last of the words of `paragraph` that a match contradicts. */
export function contradictedWords(paragraph: Place, { conflicts }: ConflictingMatch): Place {
  return visiblePart(paragraph, unionOf(conflicts.map(({ hereSpan }) => hereSpan)));
}

/** In a copy that was left behind, the words that its message quotes. */
export function outdatedWords({ merge, differences }: LackedEdit): Place {
  return visiblePart(merge.stale, leadingDifference(differences).span);
}
