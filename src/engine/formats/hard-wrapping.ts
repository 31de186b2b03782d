/** Tells plain text that is hard-wrapped from text that has a paragraph a line. */
import type { Span } from '../text/span';

export interface TextLine extends Span {
  text: string;
  /** In columns. */
  width: number;
  /** Whether a blank line, a rule or the end of the file comes next. */
  isBeforeGap: boolean;
}

/** No editor wraps outside these widths. */
const NARROWEST_WRAP = 20;
export const WIDEST_WRAP = 200;
/** The wrap column is this quantile of the lines' widths, so that a few overlong lines do not move it. */
const COLUMN_QUANTILE = 0.9;
/** A line that was wrapped reaches this share of the way to the column. */
const FULL_LINE_SHARE = 0.7;
/** In hard-wrapped text, this share stands in full lines that stop in mid-sentence. */
const LEAST_WRAPPED_SHARE = 0.4;
const FEWEST_POSTS = 3;
const LEAST_CAPITALISED_SHARE = 0.9;

const WIDE_CHARACTER = /[\u2e80-\ud7af\uff00-\uff60]/g;
const SENTENCE_END = /[.!?:;。！？：；…]["'”’)）」』]*$/;
const LONGEST_SENTENCE_END = 8;
const STOP = /[.!?](?: |$)|[。！？．]/;
const CAPITALISED = /^\p{Lu}[\p{Ll} ']/u;

/** A wide character takes two columns. A line that is too long to be wrapped need not be measured exactly. */
export function widthOf(text: string): number {
  return text.length > WIDEST_WRAP ? text.length : text.replace(WIDE_CHARACTER, '  ').length;
}

export function endsSentence({ text }: TextLine): boolean {
  return SENTENCE_END.test(text.slice(-LONGEST_SENTENCE_END));
}

export function isFull({ width }: TextLine, column: number): boolean {
  return width >= column * FULL_LINE_SHARE;
}

function totalWidth(lines: TextLine[]): number {
  return lines.reduce((sum, line) => sum + line.width, 0);
}

/**
 * Posts or questions, one on each line, often have no stop, and so look wrapped.
 * But then no line has a stop, or each starts with a capital.
 */
function isListOfPosts(lines: TextLine[]): boolean {
  const continuations = lines.filter((_, i) => i > 0 && !lines[i - 1].isBeforeGap && !endsSentence(lines[i - 1]));
  if (continuations.length < FEWEST_POSTS) return false;
  const capitalised = continuations.filter(({ text }) => CAPITALISED.test(text));
  if (capitalised.length >= continuations.length * LEAST_CAPITALISED_SHARE) return true;
  return !lines.some(({ text }) => STOP.test(text));
}

/**
 * The column at which the lines are hard-wrapped, or nothing if each is a paragraph.
 * Wrapping shows as lines of much the same width that stop in mid-sentence.
 */
export function wrapColumnOf(lines: TextLine[]): number | undefined {
  const followed = lines.filter((line) => !line.isBeforeGap);
  const wrappable = followed.filter((line) => line.width <= WIDEST_WRAP);
  const widths = wrappable.map((line) => line.width).sort((a, b) => a - b);
  const column = widths.at(Math.floor(widths.length * COLUMN_QUANTILE));
  if (column === undefined || column < NARROWEST_WRAP) return undefined;

  const wrapped = wrappable.filter((line) => isFull(line, column) && !endsSentence(line));
  if (totalWidth(wrapped) < totalWidth(followed) * LEAST_WRAPPED_SHARE) return undefined;
  return isListOfPosts(lines) ? undefined : column;
}
