/**
 * A paragraph of several lines in a grid table is a block from its first word to its last, so its source takes in the
 * other columns of those lines. They can be told from that source alone: as many bars stand to the right of the cell
 * on each line as on the first.
 */
import type { Span } from '../../text/span';

const BAR_AT_LINE_BREAK = /\|[ \t]*[\r\n]+[ \t]*\| /;
const STARTS_OR_ENDS_OUTSIDE_CELL = /^\s*(?:\| |\+[-=])| \|\s*$/;
const LINE = /[^\r\n]+/g;
const BAR = /\|(?= |$)/g;

function barsByLine(source: string): number[][] {
  return Array.from(source.matchAll(LINE), (line) =>
    Array.from(line[0].matchAll(BAR), ({ index }) => line.index + index),
  );
}

/** The stretch from each line of such a paragraph to the next. Any other source has none. */
export function otherColumnsIn(source: string): Span[] {
  if (!BAR_AT_LINE_BREAK.test(source) || STARTS_OR_ENDS_OUTSIDE_CELL.test(source)) return [];
  const lines = barsByLine(source);
  const barsToTheRight = lines[0].length;
  const stretches: Span[] = [];
  for (let i = 1; i < lines.length; i++) {
    const rightEdgeAbove = lines[i - 1].at(-barsToTheRight);
    // The source ends inside the cell.
    const leftEdge = lines[i].at(i === lines.length - 1 ? -1 : -barsToTheRight - 1);
    if (rightEdgeAbove === undefined || leftEdge === undefined) return [];
    stretches.push({ start: rightEdgeAbove, end: leftEdge + 1 });
  }
  return stretches;
}

/** The source with spaces in place of any other columns. Its offsets and its line breaks stay. */
export function withoutOtherColumns(source: string): string {
  let blanked = '';
  for (const { start, end } of otherColumnsIn(source)) {
    blanked += source.slice(blanked.length, start) + source.slice(start, end).replace(/[^\r\n]/g, ' ');
  }
  return blanked + source.slice(blanked.length);
}
