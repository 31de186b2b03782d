/** What a fragment is in its parsed document: prose, a table row or code. */
import type { Block } from '../formats/format';
import { type TableRow, tableRowsOf } from '../formats/table-rows';
import type { Document, Place } from '../index/document';
import { isMarkdown } from '../inline/syntaxes';
import { lengthOf, type Span } from '../text/span';
import type { FoundFragment } from './fragment-finder';
import { isRow } from './fragments';

export interface Spot {
  kind: 'prose' | 'heading' | 'row' | 'code';
  /** What a merge works on: a whole block, a whole row, or the fragment of code. */
  place: Place;
  /** The part of the place that the fragment is. */
  part: Span;
  /** The row that holds it, if any. */
  row?: TableRow;
  /** For code, the whole of its block. */
  codeBlock?: Span;
}

/** A fragment may start with what its format takes for a marker, but most of it must be in one block. */
const LEAST_IN_BLOCK = 0.7;

function intersection(a: Span, b: Span): Span {
  return { start: Math.max(a.start, b.start), end: Math.min(a.end, b.end) };
}

/** The row of the cell at an index of the layout. Only in Markdown can a row be edited as a line of text. */
function rowAround({ text, format, layout }: Document, index: number): TableRow | undefined {
  if (layout.kindAt(index) !== 'tableCell' || !isMarkdown(format)) return undefined;
  const isOnLineOf = (left: number, right: number): boolean =>
    layout.kindAt(left) === layout.kindAt(right) &&
    !/[\r\n]/.test(text.slice(layout.spanAt(left).end, layout.spanAt(right).start));
  let first = index;
  while (isOnLineOf(first - 1, first)) first--;
  const cells: Block[] = [{ ...layout.spanAt(first), kind: 'tableCell' }];
  for (let at = first + 1; isOnLineOf(at - 1, at); at++) cells.push({ ...layout.spanAt(at), kind: 'tableCell' });
  return tableRowsOf(text, cells).at(0);
}

/** Nothing for a fragment that is not checked, such as one in front matter or behind a comment. */
export function spotOf({ document, fragment, isSentence }: FoundFragment): Spot | undefined {
  const { layout } = document;
  const placeOf = ({ start, end }: Span): Place => ({ document, start, end });
  if (isRow(fragment, document.text)) {
    const row = rowAround(document, layout.indexOf(fragment.end - 1));
    if (row) return { kind: 'row', place: placeOf(row), part: row, row };
  }
  const index = layout.indexOf((fragment.start + fragment.end) >> 1);
  if (index < 0) return undefined;
  const block = layout.spanAt(index);
  const part = intersection(block, fragment);
  if (lengthOf(part) < lengthOf(fragment) * LEAST_IN_BLOCK) return undefined;
  const kind = layout.kindAt(index);
  if (kind === 'code') return isSentence ? undefined : { kind, place: placeOf(part), part, codeBlock: block };
  return { kind: kind === 'heading' ? kind : 'prose', place: placeOf(block), part, row: rowAround(document, index) };
}
