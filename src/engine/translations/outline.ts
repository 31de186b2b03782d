/** A page as sections of elements: the structure that a translation keeps, whatever its language. */
import { columnOf, rowKeyOf } from '../counterparts/parts';
import { anyOf } from '../formats/patterns';
import { type Document, oncePerDocument, type Place } from '../index/document';

/** A `header` is the first row of a table. */
export type ElementKind = 'heading' | 'paragraph' | 'item' | 'header' | 'row' | 'code';

/** A part of a page, or all the cells of a table row. */
export interface Element extends Place {
  kind: ElementKind;
  /** Of a row, by column. An empty cell is left out. */
  cells?: Map<number, Place>;
  /** Of a row: the first row of its table. */
  header?: Element;
}

/** A heading, and what follows it up to the next one of any level. */
export interface Section extends Place {
  /** Missing for what stands before the first heading. */
  heading: Element | undefined;
  level: number;
  elements: Element[];
}

const ENDS_IN_ITEM_MARKER = new RegExp(`${anyOf(/[-*+.]/, /\d\)/, /<li\b[^>]*>/, /\\item/)}\\s*(?:\\[.\\]\\s*)?$`);
const BLANK_LINE = /\n\s*\n/;
/** In characters. */
const LONGEST_MARKER = 40;

/** The later paragraphs of an item have no marker. */
function startsItem({ text, layout }: Document, part: number): boolean {
  const { start } = layout.spanAt(part);
  const previousEnd = part === 0 ? 0 : layout.spanAt(part - 1).end;
  return ENDS_IN_ITEM_MARKER.test(text.slice(Math.max(previousEnd, start - LONGEST_MARKER), start));
}

function rowStartingAt(cell: Place, previous: Element | undefined): Element {
  const continuesTable = previous?.cells && !BLANK_LINE.test(cell.document.text.slice(previous.end, cell.start));
  if (!continuesTable) return { ...cell, kind: 'header', cells: new Map() };
  return { ...cell, kind: 'row', cells: new Map(), header: previous.header ?? previous };
}

function addCell(elements: Element[], cell: Place, part: number): void {
  const { document } = cell;
  if (rowKeyOf(document, part) === part) elements.push(rowStartingAt(cell, elements.at(-1)));
  const row = elements[elements.length - 1];
  const hasOuterBar = document.text.slice(document.text.lastIndexOf('\n', row.start) + 1, row.start).includes('|');
  row.cells?.set(columnOf(document, part) - Number(hasOuterBar), cell);
  row.end = cell.end;
}

/** The first one has no heading, and may be empty. */
export const sectionsOf = oncePerDocument((document): Section[] => {
  const { layout } = document;
  const { start } = layout.count > 0 ? layout.spanAt(0) : { start: 0 };
  const sections: Section[] = [{ document, start, end: start, heading: undefined, level: 0, elements: [] }];
  for (let i = 0; i < layout.count; i++) {
    const part = layout.partAt(i);
    const place = { document, start: part.start, end: part.end };
    if (part.kind === 'heading') {
      sections.push({ ...place, heading: { ...place, kind: 'heading' }, level: part.level, elements: [] });
      continue;
    }
    const section = sections[sections.length - 1];
    section.end = part.end;
    if (part.kind === 'tableCell') addCell(section.elements, place, i);
    else if (part.kind !== 'listItem') section.elements.push({ ...place, kind: part.kind });
    else section.elements.push({ ...place, kind: startsItem(document, i) ? 'item' : 'paragraph' });
  }
  return sections;
});

/** The first cell of a row, or all of any other element. */
export function leadOf(element: Element): Place {
  return element.cells?.values().next().value ?? element;
}
