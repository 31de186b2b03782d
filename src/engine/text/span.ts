/** A half-open range: of UTF-16 offsets in a document, or of units in a paragraph. */
export interface Span {
  start: number;
  end: number;
}

export function lengthOf({ start, end }: Span): number {
  return end - start;
}

/** Source text that is not prose, and what a reader sees in its place. */
export interface Markup extends Span {
  shown: string;
}

/** What wrapping or markup leaves between two Chinese or Japanese characters, or before a stop. */
const NEEDLESS_SPACE = /(?<=[\u3001-\u9fff\uff01-\uff65]) (?=[\u3001-\u9fff\uff01-\uff65])| (?=[,.;](?: |$))/g;

/** With the indentation and the quote markers after it. */
export const LINE_BREAK = /[ \t]*(?:\r\n?|\n)[ \t>]*/g;

/** Source text unwrapped. Chinese and Japanese get no space for a break. */
export function oneLine(text: string): string {
  return text.replace(LINE_BREAK, (found, at: number) =>
    /[\u3001-\u9fff\uff01-\uff65]{2}/.test(text.charAt(at - 1) + text.charAt(at + found.length)) ? '' : ' ',
  );
}

/** The text without its markup, on one line. */
export function withoutMarkup(source: string, markup: readonly Markup[]): string {
  let shown = '';
  let from = 0;
  for (const piece of markup) {
    shown += source.slice(from, piece.start) + piece.shown;
    from = piece.end;
  }
  return (shown + source.slice(from)).replace(/\s+/g, ' ').replace(NEEDLESS_SPACE, '');
}

/** The stretch from the first of some spans to the last, and how much of it they cover. */
export function unionOf(spans: Span[]): Span & { covered: number } {
  const union = { start: Infinity, end: 0, covered: 0 };
  for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
    union.covered += Math.max(end - Math.max(start, union.end), 0);
    union.start = Math.min(union.start, start);
    union.end = Math.max(union.end, end);
  }
  return union;
}
