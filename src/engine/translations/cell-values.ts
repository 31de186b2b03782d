/** The cells in which the rows of a table differ from their translations. */
import type { Conflict } from '../conflicts/conflicts';
import { conflictOfValues, textOf } from '../counterparts/values';
import type { Place } from '../index/document';
import { groupBy } from '../math/arrays';
import type { Element } from './outline';
import type { Pair } from './pairing';
import { bare, conflictInProse, SWITCH, within } from './prose-values';

export interface DifferingPlaces {
  source: Place;
  translated: Place;
  /** Its `here` is in the source. */
  conflict: Conflict;
}

interface CellPair {
  source: Place;
  translated: Place;
  column: number;
}

const WHOLE_VALUE = /^([`"'*_]*)([\w.,/:-]+?)[`"'*_]*$/;
const PLAIN_NUMBER = /^-?\d[\d.,]*$/;
/** A column that differs in more rows than this, and in most, is another column. */
const FEW_ROWS = 2;
/** In a text that has letters of another script, a word in ASCII was left as it is. */
const OTHER_SCRIPT = /(?!\p{sc=Latin})\p{L}/u;

function wholeValueOf(cell: Place): Place | undefined {
  const match = WHOLE_VALUE.exec(textOf(cell));
  if (!match || bare(match[2]) === '') return undefined;
  return within(cell, { start: match[1].length, end: match[1].length + match[2].length });
}

/** With the comma and the point each as the decimal sign. */
function readingsOf(digits: string): number[] {
  const withPoint = digits.replace(/,(?=\d{3}(?!\d))|,(?=\d\d,)/g, '');
  const withComma = digits.replace(/\.(?=\d{3}(?!\d))/g, '').replace(',', '.');
  return [Number(withPoint), Number(withComma)];
}

function isQuoted(cell: Place): boolean {
  return /^[`"']/.test(textOf(cell));
}

/** Nothing if the two cells are not values of one kind. */
function wholeValuesDiffer(cells: CellPair, a: string, b: string, rows: Pair<Element>): boolean | undefined {
  if (a.toLowerCase() === b.toLowerCase()) return false;
  if (PLAIN_NUMBER.test(a) && PLAIN_NUMBER.test(b)) {
    return !readingsOf(a).some((reading) => readingsOf(b).includes(reading));
  }
  if (SWITCH.test(a) && SWITCH.test(b)) return true;
  const areWords = [a, b].every((value) => /^[a-z]/i.test(value) && !SWITCH.test(value));
  if (!areWords || !isQuoted(cells.source) || !isQuoted(cells.translated)) return undefined;
  const isLeftAsItIs = OTHER_SCRIPT.test(textOf(rows.source) + textOf(rows.translated));
  return isLeftAsItIs && bare(a) !== bare(b);
}

function conflictOfCells(cells: CellPair, rows: Pair<Element>): Conflict | undefined {
  const here = wholeValueOf(cells.source);
  const there = wholeValueOf(cells.translated);
  if (here && there) {
    const differ = wholeValuesDiffer(cells, textOf(here), textOf(there), rows);
    if (differ !== undefined) return differ ? conflictOfValues(here, there) : undefined;
  }
  return conflictInProse(cells.source, cells.translated);
}

function cellPairsOf({ source, translated }: Pair<Element>): CellPair[] {
  return [...(source.cells ?? [])].flatMap(([column, cell]) => {
    const other = translated.cells?.get(column);
    return other ? { source: cell, translated: other, column } : [];
  });
}

function holds(row: Element, cell: Place, column: number): boolean {
  const others = [...(row.cells ?? [])].filter(([otherColumn]) => otherColumn !== column);
  return others.some(([, other]) => textOf(other) === textOf(cell));
}

function differingCells(rows: Pair<Element>): (DifferingPlaces & CellPair)[] {
  if (rows.source.header?.cells?.size !== rows.translated.header?.cells?.size) return [];
  return cellPairsOf(rows).flatMap((cells) => {
    const conflict = conflictOfCells(cells, rows);
    if (!conflict) return [];
    const { source, translated, column } = cells;
    const hasMoved = holds(rows.translated, source, column) || holds(rows.source, translated, column);
    return hasMoved ? [] : { ...cells, conflict };
  });
}

/** `rows` are the sure pairs of one section. */
export function conflictsInRows(rows: readonly Pair<Element>[]): DifferingPlaces[] {
  return [...groupBy(rows, ({ source }) => source.header).values()].flatMap((table) => {
    const byColumn = groupBy(table.flatMap(differingCells), ({ column }) => column);
    return [...byColumn.values()].filter(({ length }) => length <= Math.max(FEW_ROWS, table.length / 2)).flat();
  });
}
