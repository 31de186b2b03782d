/** What stands at and around a part of a document's layout. A part is named by its index. */
import type { Document, Place } from '../index/document';
import { placeIn } from './pair';

const BETWEEN_CELLS = /^[ \t]*\|[ \t|]*$/;

export function placeOfPart(document: Document, part: number): Place {
  return placeIn(document, document.layout.spanAt(part));
}

export function sourceOfPart(document: Document, part: number): string {
  return document.source(document.layout.spanAt(part));
}

/** The nearest heading as a reader sees it, in lower case. It is empty if there is none. */
export function headingOver(document: Document, part: number): string {
  const heading = document.layout.headingOver(part);
  return heading < 0 ? '' : document.prose(document.layout.spanAt(heading)).toLowerCase();
}

/** Whether any part under the same heading as `part` has this source. */
export function sectionHas(document: Document, part: number, source: string): boolean {
  const { layout } = document;
  for (let at = layout.headingOver(part) + 1; at < layout.count && layout.kindAt(at) !== 'heading'; at++) {
    if (sourceOfPart(document, at) === source) return true;
  }
  return false;
}

function continuesRow({ layout, text }: Document, cell: number): boolean {
  if (layout.kindAt(cell - 1) !== 'tableCell') return false;
  return BETWEEN_CELLS.test(text.slice(layout.spanAt(cell - 1).end, layout.spanAt(cell).start));
}

/** The first cell of a row that is drawn with bars, on one line. Any other cell is its own key. */
export function rowKeyOf(document: Document, cell: number): number {
  let key = cell;
  while (continuesRow(document, key)) key--;
  return key;
}

/** Each line of a code block that is not blank, without its indentation. */
export function linesOfCode(document: Document, part: number): Place[] {
  const { start } = document.layout.spanAt(part);
  return Array.from(sourceOfPart(document, part).matchAll(/\S(?:.*\S)?/g), ({ index, 0: line }) => ({
    document,
    start: start + index,
    end: start + index + line.length,
  }));
}

/** An empty cell is no part, so a cell's column is told by the bars before it on its line. */
export function columnOf({ text, layout }: Document, cell: number): number {
  const { start } = layout.spanAt(cell);
  return text.slice(text.lastIndexOf('\n', start) + 1, start).split(/(?<!\\)\|/).length;
}
