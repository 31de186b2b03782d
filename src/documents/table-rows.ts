/** One column of a CSV or TSV file, with the lines that each row takes up. */
import { parse } from 'csv-parse/sync';
import { InputError, reasonOf } from '../platform/errors';
import { lineStarts } from './line-starts';

export type TableFormat = 'csv' | 'tsv';

export interface TableRow {
  /** Missing for the heading, for an empty cell, and for the blank lines at the end. */
  text: string | undefined;
  /** From 0. Blank lines belong to the row after them. */
  startLine: number;
  /** Exclusive. */
  endLine: number;
}

const DELIMITERS: Record<TableFormat, string[]> = { csv: [',', ';', '\t'], tsv: ['\t'] };
const LENIENT = { relax_quotes: true, skip_empty_lines: true };
/** How the parser's messages name a line. Ours name the line on which the row starts. */
const LINE_IN_MESSAGE = / (?:on|at) line \d+/;

/** The first delimiter with which the heading has a column of this name. */
function findColumn(
  source: Buffer,
  format: TableFormat,
  name: string,
): { delimiter: string; column: number } | undefined {
  for (const delimiter of DELIMITERS[format]) {
    const heading = parse(source, { ...LENIENT, delimiter, to: 1 }).at(0) ?? [];
    if (heading.includes(name)) return { delimiter, column: heading.indexOf(name) };
  }
  return undefined;
}

/** Rows that cover every line of the text. `path` is for errors. */
export function tableRows(text: string, format: TableFormat, field: string, path: string): TableRow[] {
  const source = Buffer.from(text);
  const found = findColumn(source, format, field);
  if (!found) throw new InputError(`${path}:1: there is no column "${field}". Name one with --field.`);
  const { delimiter, column } = found;

  const starts = lineStarts(source, 'utf8');
  const rows: TableRow[] = [];
  let nextLine = 0;
  const addRow = (cells: string[], { bytes: bytesRead }: { bytes: number }): undefined => {
    const startLine = nextLine;
    while (starts[nextLine] < bytesRead) nextLine++;
    const hasText = rows.length > 0 && cells[column].trim() !== '';
    rows.push({ text: hasText ? cells[column] : undefined, startLine, endLine: nextLine });
  };
  try {
    const quote = format === 'csv';
    parse(source, { ...LENIENT, delimiter, quote, record_delimiter: ['\r\n', '\n', '\r'], on_record: addRow });
  } catch (error) {
    const reason = reasonOf(error).replace(LINE_IN_MESSAGE, '');
    const advice = format === 'tsv' ? '. If its cells are quoted, use --input csv.' : '';
    throw new InputError(`${path}:${nextLine + 1}: ${reason}${advice}`);
  }
  rows.push({ text: undefined, startLine: nextLine, endLine: starts.length - 1 });
  return rows;
}
