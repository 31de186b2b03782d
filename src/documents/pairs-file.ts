/** A file of text pairs, such as a paraphrase data set. */
import * as l10n from '@vscode/l10n';
import { InputError } from '../platform/errors';
import type { EncodedFiles } from './encoded-files';
import {
  columnsAt,
  columnsNamed,
  columnsWithUsualNames,
  doubtAbout,
  type PairColumns,
  startsWithHeading,
} from './pair-columns';
import { readNamedText } from './read-text';
import { findHeading, isNumber, likeliestHeading, listOfNames } from './table-headings';
import {
  errorAt,
  filledCountOf,
  refuseSpreadsheet,
  Table,
  type TableFormat,
  type TableRow,
  usualWidthOf,
} from './table-rows';

export interface PairRow {
  a: string;
  b: string;
  label: string | undefined;
  /** From 1. */
  line: number;
}

export interface PairsOptions {
  /** The two texts and perhaps the label: names in a heading, or places from 1 in a table without one. */
  columns?: readonly string[];
  /** By default, CSV if the file is named so, and else TSV. */
  input?: TableFormat;
  fileSystem?: EncodedFiles;
  /** Told of lines that are passed over. */
  warn?: (message: string) => void;
}

/** The rows of a table that are pairs. */
interface Body {
  rows: TableRow[];
  columns: PairColumns;
  /** Missing for TSV without a heading, whose lines may go on with anything. */
  width: number | undefined;
}

const PLACE = /^[1-9]\d*$/;
const TRUTH_VALUES: Record<string, number | undefined> = { true: 1, false: 0 };
/** Where no more than one label in this many is neither 0 nor 1, the labels are not meant as grades. */
const LABELS_PER_STRAY = 50;

function noPairs({ path }: Table): InputError {
  return new InputError(l10n.t('{0}: there are no pairs', path));
}

function filledRowsOf(table: Table, delimiter: string): TableRow[] {
  return table.rows(delimiter).filter((row) => filledCountOf(row) > 0);
}

/** Nothing if there is no heading with the wanted names, or else with the usual ones. */
function bodyUnderHeading(table: Table, wanted: readonly string[] | undefined): Body | undefined {
  const heading = findHeading(table, (names) => (wanted ? columnsNamed(wanted, names) : columnsWithUsualNames(names)));
  if (!heading) return undefined;
  const rows = filledRowsOf(table, heading.delimiter).filter(({ line }) => line > heading.row.line);
  return { rows, columns: heading.columns, width: Math.max(heading.row.cells.length, usualWidthOf(rows)) };
}

/** Rows of one cell above the first pair are a title. */
function rowsBelowTitle(table: Table, { warn }: PairsOptions): TableRow[] {
  const rows = filledRowsOf(table, table.delimiters[0]);
  const firstPair = rows.findIndex((row) => filledCountOf(row) > 1);
  const title = rows.splice(0, Math.max(firstPair, 0));
  for (const { line } of title) {
    warn?.(l10n.t('{0}:{1} has only one text, and was taken for a title.', table.path, line));
  }
  return rows;
}

function bodyWithoutHeading(table: Table, options: PairsOptions): Body {
  const { columns, warn } = options;
  const rows = rowsBelowTitle(table, options);
  if (rows.length === 0) throw noPairs(table);
  const doubt = columns ? undefined : doubtAbout(rows);
  if (doubt !== undefined) throw errorAt(table.path, rows[0].line, doubt);
  if (startsWithHeading(rows)) {
    warn?.(
      l10n.t('{0}:{1} was read as a pair. If it is a heading, give --columns its names.', table.path, rows[0].line),
    );
  }
  const places = columns?.map((place) => Number(place) - 1) ?? [0, 1];
  return { rows, columns: columnsAt(places), width: table.format === 'csv' ? usualWidthOf(rows) : undefined };
}

function missingColumns(table: Table, wanted: readonly string[]): InputError {
  const heading = likeliestHeading(table);
  const found = listOfNames(heading?.cells ?? []);
  const problem = l10n.t('no heading has all of {0}. The columns are {1}.', listOfNames(wanted), found);
  return errorAt(table.path, heading?.line ?? 1, problem);
}

function bodyOf(table: Table, options: PairsOptions): Body {
  const { columns } = options;
  if (columns?.every((column) => PLACE.test(column))) return bodyWithoutHeading(table, options);
  const body = bodyUnderHeading(table, columns);
  if (!body && columns) throw missingColumns(table, columns);
  return body ?? bodyWithoutHeading(table, options);
}

function pairIn(row: TableRow, { columns, width }: Body, table: Table): PairRow {
  const { cells, line } = row;
  const neededWidth = Math.max(columns.a, columns.b) + 1;
  if (cells.length === 1 && table.format === 'tsv') {
    const problem = l10n.t('two texts with a tab between them are needed.');
    throw errorAt(table.path, line, `${problem} ${l10n.t('For CSV, use --input csv.')}`);
  }
  if (cells.length < neededWidth) throw table.wrongWidth(row, neededWidth);
  if (width !== undefined) {
    const overflows = cells.slice(width).some((cell) => cell.trim() !== '');
    const isCutInQuotes = cells.length < width && cells.some((cell) => cell.startsWith('"') !== cell.endsWith('"'));
    if (overflows || isCutInQuotes) throw table.wrongWidth(row, width);
  }
  return { a: cells[columns.a].trim(), b: cells[columns.b].trim(), label: cells.at(columns.label), line };
}

/** Reads rows of two texts, and perhaps a label. They are the first columns, unless others are named. */
export function readPairs(path: string, options: PairsOptions = {}): PairRow[] {
  refuseSpreadsheet(path);
  const format = options.input ?? (/\.csv$/i.test(path) ? 'csv' : 'tsv');
  const table = new Table(readNamedText(path, options.fileSystem), format, path);
  const body = bodyOf(table, options);
  if (body.rows.length === 0) throw noPairs(table);
  return body.rows.map((row) => pairIn(row, body, table));
}

/** A spreadsheet may have written it with a decimal comma, or as TRUE or FALSE. */
function labelOf({ label = '', line }: PairRow, path: string): number {
  const spelling = label.normalize('NFKC').trim().toLowerCase();
  const value = TRUTH_VALUES[spelling] ?? Number(isNumber(spelling) ? spelling.replace(',', '.') : spelling);
  if (spelling === '' || !Number.isFinite(value) || value < 0) {
    throw errorAt(path, line, l10n.t('the label must be a number from 0 up, not "{0}"', label));
  }
  return value;
}

/** One mistyped label among zeros and ones would pass for the top grade, and shrink all the others. */
function refuseStrayLabel(labels: readonly number[], rows: readonly PairRow[], path: string): void {
  const strays = labels.flatMap((label, i) => (label === 0 || label === 1 ? [] : { label, line: rows[i].line }));
  if (strays.length === 0 || strays.length > labels.length / LABELS_PER_STRAY) return;
  const { label, line } = strays[0];
  if (label > 1) throw errorAt(path, line, l10n.t('the label is {0}, and nearly all the others are 0 or 1', label));
}

/** The labels from 0 to 1. Graded ones, such as 0 to 5, are divided by the highest. */
export function labelsOf(rows: readonly PairRow[], path: string): number[] {
  const labels = rows.map((row) => labelOf(row, path));
  refuseStrayLabel(labels, rows, path);
  const highest = labels.reduce((most, label) => Math.max(most, label), 1);
  return labels.map((label) => label / highest);
}
