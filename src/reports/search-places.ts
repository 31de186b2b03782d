/** What a found text is in its document: a link, a paragraph, or a heading or question with an answer. */
import { type Document, type Place, startsParagraph } from '../engine/index/document';
import { syntaxOf } from '../engine/inline/syntaxes';
import { clip } from '../engine/matching/abridge';
import { sumOf } from '../engine/math/vectors';
import { readUnits } from '../engine/text/unit-reader';

export const PREVIEW_LENGTH = 300;
const QUESTION_MARK = /[?？]/;
const ENDS_AS_QUESTION = /[?？][^\p{L}\p{N}]*$/u;

/** The share of a block's words that are the text of a link. */
export function linkShareOf(place: Place): number {
  const { document } = place;
  const pieces = syntaxOf(document.format).read(document.source(place), document);
  const atoms = pieces.flatMap((piece) => (piece.type === 'atom' ? piece.atom : []));
  const links = atoms.filter(({ kind, isNote }) => kind === 'link' || (kind === 'reference' && !isNote));
  if (links.length === 0) return 0;
  const linkedUnits = sumOf(links.map(({ shown }) => readUnits(shown).hashes.length));
  return Math.min(linkedUnits / Math.max(readUnits(document.prose(place)).hashes.length, 1), 1);
}

export function isQuestion(place: Place): boolean {
  return QUESTION_MARK.test(place.document.prose(place));
}

/** Whether a block stands under a heading that is a question. */
export function isUnderQuestion({ document, start }: Place): boolean {
  const { layout } = document;
  const own = layout.indexOf(start);
  const heading = layout.headingOver(own);
  return heading >= 0 && heading !== own && isQuestion({ document, ...layout.spanAt(heading) });
}

function endsAsQuestion(document: Document, part: number): boolean {
  const { layout } = document;
  return layout.kindAt(part) !== 'code' && ENDS_AS_QUESTION.test(document.prose(layout.spanAt(part)));
}

/** The index in its layout of the last part that answers a heading or a short question, if any does. */
function answerEndOf(place: Place): number | undefined {
  const { document } = place;
  const { layout } = document;
  const own = layout.indexOf(place.start);
  const continues = (part: number): boolean => part < layout.count && layout.kindAt(part) !== 'heading';
  if (own < 0 || !continues(own + 1)) return undefined;
  if (layout.kindAt(own) !== 'heading') {
    // In a list of contents, what follows a question is the next question.
    const isAnswered = endsAsQuestion(document, own) && !endsAsQuestion(document, own + 1);
    return isAnswered && !startsParagraph(place) && linkShareOf(place) < 1 ? own + 1 : undefined;
  }
  let last = own + 1;
  while (continues(last + 1)) last++;
  return last;
}

/** The stretch of its document that answers a heading or a short question. */
export function answerTo(place: Place): Place | undefined {
  const { document } = place;
  const { layout } = document;
  const last = answerEndOf(place);
  if (last === undefined) return undefined;
  return { document, start: layout.spanAt(layout.indexOf(place.start) + 1).start, end: layout.spanAt(last).end };
}

/** The start of an answer, as a reader sees it. */
export function previewOf({ document, start, end }: Place): string {
  const { layout } = document;
  let preview = '';
  for (let part = layout.indexOf(start); part < layout.count && preview.length <= PREVIEW_LENGTH; part++) {
    const span = layout.spanAt(part);
    if (span.start >= end) break;
    const text = layout.kindAt(part) === 'code' ? document.source(span).replace(/\s+/g, ' ') : document.prose(span);
    preview = `${preview} ${text}`.trim();
  }
  return clip(preview, PREVIEW_LENGTH);
}
