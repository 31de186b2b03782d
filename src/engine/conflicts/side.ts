import type { Format } from '../formats/format';
import type { Layout } from '../formats/layout';
import { markdown } from '../formats/markdown/markdown';
import type { Span } from '../text/span';
import { readUnits, type Units } from '../text/unit-reader';

/** One of two texts that may conflict, where it stands. A `Place` is one. */
export interface Side extends Span {
  /** Without a layout, the text is parsed when its headings are needed. */
  document: { path: string; text: string; format: Format; layout?: Layout };
}

/** A text that stands in no file. It is read as Markdown by default, in which people type code between backticks. */
export function sideOfText(text: string, format: Format = markdown): Side {
  return { document: { path: '', text, format }, start: 0, end: text.length };
}

/** What a side says, apart from where it stands. */
export interface Excerpt {
  source: string;
  format: Format;
}

export function excerptOf({ document, start, end }: Side): Excerpt {
  return { source: document.text.slice(start, end), format: document.format };
}

const writtenUnits = new WeakMap<Excerpt, Units>();

/**
 * Where a stretch of an excerpt's prose stands in its source. The whole source, if that cannot be told.
 * `shown` are the units of the prose.
 */
export function spanInSource(excerpt: Excerpt, prose: string, span: Span, shown = readUnits(prose)): Span {
  const { source, format } = excerpt;
  const written = writtenUnits.get(excerpt) ?? readUnits(source, format.markup(source));
  writtenUnits.set(excerpt, written);
  const first = shown.ends.findIndex((end) => end > span.start);
  const last = shown.starts.findLastIndex((start) => start < span.end);
  const isKnown = shown.hashes.length === written.hashes.length && first >= 0 && last >= first;
  if (!isKnown) return { start: 0, end: source.length };

  // Signs such as the $ of $5 and the % of 5% are in no unit.
  const signsBefore = prose.slice(span.start, shown.starts[first]);
  const signsAfter = prose.slice(shown.ends[last], span.end);
  const start = written.starts[first] - (source.endsWith(signsBefore, written.starts[first]) ? signsBefore.length : 0);
  const end = written.ends[last] + (source.startsWith(signsAfter, written.ends[last]) ? signsAfter.length : 0);
  return { start, end };
}
