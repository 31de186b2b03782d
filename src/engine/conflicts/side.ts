import { type Format, proseOf } from '../formats/format';
import { plainText } from '../formats/plain-text';
import type { Span } from '../text/span';
import { readUnits } from '../text/unit-reader';

/** One of two texts that may conflict, where it stands. A `Place` is one. */
export interface Side extends Span {
  document: { path: string; text: string; format: Format };
}

/** A text that stands in no file. */
export function sideOfText(text: string): Side {
  return { document: { path: '', text, format: plainText }, start: 0, end: text.length };
}

export function sourceOfSide({ document, start, end }: Side): string {
  return document.text.slice(start, end);
}

export function proseOfSide(side: Side): string {
  return proseOf(sourceOfSide(side), side.document.format);
}

/** Where a stretch of a side's prose stands in its document. The whole side, if that cannot be told. */
export function spanInDocument(side: Side, prose: string, span: Span): Span {
  const source = sourceOfSide(side);
  const shown = readUnits(prose);
  const written = readUnits(source, side.document.format.markup(source));
  const first = shown.ends.findIndex((end) => end > span.start);
  const last = shown.starts.findLastIndex((start) => start < span.end);
  const isKnown = shown.hashes.length === written.hashes.length && first >= 0 && last >= first;
  if (!isKnown) return { start: side.start, end: side.end };

  // Signs such as the $ of $5 and the % of 5% are in no unit.
  const signsBefore = prose.slice(span.start, shown.starts[first]);
  const signsAfter = prose.slice(shown.ends[last], span.end);
  const start = written.starts[first] - (source.endsWith(signsBefore, written.starts[first]) ? signsBefore.length : 0);
  const end = written.ends[last] + (source.startsWith(signsAfter, written.ends[last]) ? signsAfter.length : 0);
  return { start: side.start + start, end: side.start + end };
}
