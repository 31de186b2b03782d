/** Finds the row that names a table's columns, below any title. */
import { clip } from '../engine/matching/abridge';
import { filledCountOf, type Table, type TableRow } from './table-rows';

/** With a decimal point or comma. */
const NUMBER = /^[+-]?\d+(?:[.,]\d+)?(?:e[+-]?\d+)?$/i;
const QUOTED = /^"(.*)"$/;
/** In characters. */
const LONGEST_SHOWN_NAME = 30;
const MOST_SHOWN_NAMES = 20;

export interface Heading<Columns> {
  row: TableRow;
  delimiter: string;
  columns: Columns;
}

export function isNumber(cell: string): boolean {
  return NUMBER.test(cell.normalize('NFKC').trim());
}

/** A name without the spaces and quotes around it. */
export function bareName(cell: string): string {
  return cell.trim().replace(QUOTED, '$1');
}

/** The place of a name among some, or -1. Letter case counts only where it tells two of them apart. */
export function indexOfName(names: readonly string[], wanted: string): number {
  if (names.includes(wanted)) return names.indexOf(wanted);
  return names.findIndex((name) => bareName(name).toLowerCase() === bareName(wanted).toLowerCase());
}

/** For a message. */
export function listOfNames(names: readonly string[]): string {
  const shown = names.slice(0, MOST_SHOWN_NAMES).map((name) => `"${clip(bareName(name), LONGEST_SHOWN_NAME)}"`);
  return [...shown, ...(names.length > shown.length ? ['…'] : [])].join(', ');
}

/**
 * The first row that is not blank, and each later one that holds no number and is fuller than all above it.
 * So a title may stand above a heading, and yet a record with the word "text" in it is not taken for one.
 */
export function possibleHeadings(rows: readonly TableRow[]): TableRow[] {
  const headings: TableRow[] = [];
  let fullest = 0;
  for (const row of rows) {
    const filledCount = filledCountOf(row);
    if (filledCount <= fullest) continue;
    if (fullest === 0 || !row.cells.some(isNumber)) headings.push(row);
    fullest = filledCount;
  }
  return headings;
}

/** The first possible heading in which `columnsNamedBy` finds what it looks for. */
export function findHeading<Columns>(
  table: Table,
  columnsNamedBy: (names: readonly string[]) => Columns | undefined,
): Heading<Columns> | undefined {
  for (const delimiter of table.delimiters) {
    for (const row of possibleHeadings(table.opening(delimiter))) {
      const columns = columnsNamedBy(row.cells);
      if (columns === undefined) continue;
      // A table of one column shows no delimiter, and semicolons in it are those of its prose.
      const isOneColumn = row.cells.length === 1 && table.delimiters.includes(',');
      return { row, delimiter: isOneColumn ? ',' : delimiter, columns };
    }
  }
  return undefined;
}

/** For the message that a heading lacks a column. */
export function likeliestHeading(table: Table): TableRow | undefined {
  return possibleHeadings(table.opening(table.delimiters[0])).at(-1);
}
