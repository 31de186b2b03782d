/** The rows of a CSV or TSV file, with the lines that each takes up. */
import * as l10n from '@vscode/l10n';
import { CsvError, type Options, parse } from 'csv-parse/sync';
import { groupBy } from '../engine/math/arrays';
import { InputError, reasonOf } from '../platform/errors';
import { mixedLineStarts } from './line-starts';

/** In TSV, quotes are text. */
export type TableFormat = 'csv' | 'tsv';

export interface TableRow {
  cells: string[];
  /** Where it starts, from 1. */
  line: number;
  /** The line after its last. */
  nextLine: number;
}

/** How many rows are looked at to find the delimiter and the heading. */
const OPENING_ROWS = 50;
const CSV_DELIMITERS = [',', ';', '\t'];
/** The first line with which a file tells Excel its delimiter. */
const DELIMITER_LINE = /^"?sep=(?<delimiter>[^\r\n])"?[\r\n]/i;
const SPREADSHEET = /\.(?:xls[xmb]?|ods|et|numbers)$/i;

export function errorAt(path: string, line: number, problem: string): InputError {
  return new InputError(`${path}:${line}: ${problem}`);
}

export function refuseSpreadsheet(path: string): void {
  if (SPREADSHEET.test(path)) throw new InputError(l10n.t('{0} is a spreadsheet. Save it as CSV.', path));
}

export function filledCountOf({ cells }: TableRow): number {
  return cells.filter((cell) => cell.trim() !== '').length;
}

/** How many cells most of these rows have. Of two numbers that are as common, the earlier. */
export function usualWidthOf(rows: readonly TableRow[]): number {
  const widths = rows.filter((row) => filledCountOf(row) > 0).map(({ cells }) => cells.length);
  const commonestFirst = [...groupBy(widths, (width) => width).values()].sort((a, b) => b.length - a.length);
  return commonestFirst.at(0)?.[0] ?? 0;
}

export class Table {
  readonly path: string;
  readonly format: TableFormat;
  /** Those that the file may have, with the likeliest first. */
  readonly delimiters: readonly string[];
  readonly #source: Buffer;
  readonly #lineStarts: readonly number[];
  readonly #firstLine: number;

  /** `path` is for errors. */
  constructor(text: string, format: TableFormat, path: string) {
    this.path = path;
    this.format = format;
    this.#source = Buffer.from(text);
    this.#lineStarts = mixedLineStarts(this.#source, 'utf8');
    const declared = DELIMITER_LINE.exec(text)?.groups?.delimiter;
    this.#firstLine = declared === undefined ? 1 : 2;
    if (declared !== undefined) this.delimiters = [declared];
    else this.delimiters = format === 'tsv' ? ['\t'] : this.#rank(CSV_DELIMITERS);
  }

  /** The first rows, as far as they can be read with this delimiter. */
  opening(delimiter: string): TableRow[] {
    const rows: TableRow[] = [];
    this.#parse({ delimiter, to: OPENING_ROWS, skip_records_with_error: true }, (row) => rows.push(row));
    return rows;
  }

  /** Every row, blank ones too. */
  rows(delimiter: string): TableRow[] {
    const rows: TableRow[] = [];
    try {
      this.#parse({ delimiter }, (row) => rows.push(row));
    } catch (error) {
      const isUnclosed = error instanceof CsvError && error.code === 'CSV_QUOTE_NOT_CLOSED';
      const problem = isUnclosed ? l10n.t('a quote in this row is never closed') : reasonOf(error);
      throw errorAt(this.path, rows.at(-1)?.nextLine ?? this.#firstLine, problem);
    }
    return rows;
  }

  /** The error for a row that was not cut where its writer meant it to be. */
  wrongWidth({ cells, line }: TableRow, width: number): InputError {
    const problem = l10n.t('the number of cells is {0}, where {1} are expected.', cells.length, width);
    const advice =
      this.format === 'tsv'
        ? l10n.t('If its cells are quoted, use --input csv.')
        : l10n.t('A cell with a delimiter or a line break in it needs quotes.');
    return errorAt(this.path, line, `${problem} ${advice}`);
  }

  /** The delimiter of a table cuts its rows into equally many cells, which the commas of its prose do not. */
  #rank(delimiters: readonly string[]): string[] {
    const evenRowsWith = (delimiter: string): number => {
      const rows = this.opening(delimiter);
      const width = usualWidthOf(rows);
      return width > 1 ? rows.filter(({ cells }) => cells.length === width).length : 0;
    };
    return delimiters.toSorted((a, b) => evenRowsWith(b) - evenRowsWith(a));
  }

  #parse(options: Options, onRow: (row: TableRow) => void): void {
    const start = this.#lineStarts[this.#firstLine - 1];
    let nextLine = this.#firstLine;
    parse(this.#source.subarray(start), {
      ...options,
      quote: this.format === 'csv',
      ltrim: this.format === 'csv',
      relax_quotes: true,
      relax_column_count: true,
      record_delimiter: ['\r\n', '\n', '\r'],
      on_record: (cells: string[], { bytes: bytesRead }): undefined => {
        const line = nextLine;
        while (this.#lineStarts[nextLine - 1] < start + bytesRead) nextLine++;
        onRow({ cells, line, nextLine });
      },
    });
  }
}
