import type { Span } from './span';

/** Source text that is not prose, and what a reader sees in its place. */
export interface Markup extends Span {
  shown: string;
}

/** A Chinese or Japanese character, or its punctuation. */
const WIDE_CHARACTER = '[\\u3001-\\u9fff\\uff01-\\uff65]';
const TWO_WIDE_CHARACTERS = new RegExp(`${WIDE_CHARACTER}{2}`);
const SPACE_BETWEEN_WIDE_CHARACTERS = `(?<=${WIDE_CHARACTER}) (?=${WIDE_CHARACTER})`;
const SPACE_BEFORE_STOP = ' (?=[,.;](?: |$))';
/** What wrapping or markup leaves behind. */
const NEEDLESS_SPACE = new RegExp(`${SPACE_BETWEEN_WIDE_CHARACTERS}|${SPACE_BEFORE_STOP}`, 'g');

/** With the indentation and the quote markers after it. */
export const LINE_BREAK = /[ \t]*(?:\r\n?|\n)[ \t>]*/g;

/** Source text unwrapped. Chinese and Japanese get no space for a break. */
export function oneLine(text: string): string {
  return text.replace(LINE_BREAK, (lineBreak, at: number) => {
    const neighbours = text.charAt(at - 1) + text.charAt(at + lineBreak.length);
    return TWO_WIDE_CHARACTERS.test(neighbours) ? '' : ' ';
  });
}

/** With spaces in place of each match of a pattern, so that offsets hold. */
export function blanked(text: string, pattern: RegExp): string {
  return text.replace(pattern, (found) => ' '.repeat(found.length));
}

/** The text without its markup, on one line. */
export function withoutMarkup(source: string, markup: readonly Markup[]): string {
  let shown = '';
  let from = 0;
  for (const piece of markup) {
    shown += source.slice(from, piece.start) + piece.shown;
    from = piece.end;
  }
  shown += source.slice(from);
  return shown.replace(/\s+/g, ' ').replace(NEEDLESS_SPACE, '');
}
