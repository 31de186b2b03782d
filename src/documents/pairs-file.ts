/** A file of text pairs, such as a paraphrase data set. */
import { InputError } from '../platform/errors';
import { readNamedText } from './read-text';

export interface PairRow {
  a: string;
  b: string;
  label: string | undefined;
  /** From 1. */
  line: number;
}

interface Row {
  cells: string[];
  line: number;
}

/** Which cell of a row holds what, from 0. */
interface Columns {
  a: number;
  b: number;
  label: number;
}

const PLAIN_COLUMNS: Columns = { a: 0, b: 1, label: 2 };

/** Such as `sentence1`, `text_a` or `句子一`. */
const NUMBERED_TEXT = '(?:text|sentence|question|句子|文本|问题)[_ ]?[12ab一二]';
/** As in the Microsoft Research Paraphrase Corpus. */
const NUMBERED_STRING = '#[12] string';
const TEXT_COLUMN = new RegExp(`^(?:a|b|${NUMBERED_TEXT}|${NUMBERED_STRING})$`, 'i');
const LABEL_COLUMN = /^(?:label|score|is_duplicate|quality|标签|分数)$/i;

/** Where no more than one label in this many is neither 0 nor 1, the labels are not meant as grades. */
const LABELS_PER_STRAY = 50;

function readRows(path: string): Row[] {
  return readNamedText(path)
    .split(/\r\n?|\n/)
    .map((text, i) => ({ cells: text.split('\t'), line: i + 1 }))
    .filter(({ cells }) => cells.length > 1 || cells[0].trim() !== '');
}

/** Nothing unless the row names two columns of text. A label that it does not name follows the second text. */
function columnsNamedBy({ cells }: Row): Columns | undefined {
  const names = cells.map((cell) => cell.trim());
  const textColumns = names.flatMap((name, column) => (TEXT_COLUMN.test(name) ? column : []));
  if (textColumns.length !== 2) return undefined;
  const [a, b] = textColumns;
  const label = names.findIndex((name) => LABEL_COLUMN.test(name));
  return { a, b, label: label >= 0 ? label : b + 1 };
}

/** Whether a column of ids or scores was taken for the first text. The first row may be a heading. */
function startsWithNumbers(pairs: readonly PairRow[]): boolean {
  return pairs.length > 1 && pairs.slice(1).every(({ a }) => /^[\d.]+$/.test(a));
}

/** Reads lines of two texts, and perhaps a label, between tabs. Quotes are text. A heading may name the columns. */
export function readPairs(path: string): PairRow[] {
  const rows = readRows(path);
  if (rows.length === 0) throw new InputError(`${path}: there are no pairs`);
  const namedColumns = rows.length > 1 ? columnsNamedBy(rows[0]) : undefined;
  const columns = namedColumns ?? PLAIN_COLUMNS;
  const body = namedColumns ? rows.slice(1) : rows;
  const pairs = body.map(({ cells, line }) => {
    if (cells.length <= columns.b) {
      throw new InputError(`${path}:${line}: two texts with a tab between them are needed`);
    }
    return { a: cells[columns.a], b: cells[columns.b], label: cells.at(columns.label), line };
  });
  if (rows[0].cells.length > 2 && startsWithNumbers(pairs)) {
    const advice = 'Put the texts first, or name their columns a and b in a heading line.';
    throw new InputError(`${path}: the first text is a number on every line. ${advice}`);
  }
  return pairs;
}

function labelOf({ label = '', line }: PairRow, path: string): number {
  const value = Number(label);
  if (label.trim() === '' || !Number.isFinite(value) || value < 0) {
    throw new InputError(`${path}:${line}: the label must be a number from 0 up, not "${label}"`);
  }
  return value;
}

/** One mistyped label among zeros and ones would pass for the top grade, and shrink all the others. */
function refuseStrayLabel(labels: readonly number[], rows: readonly PairRow[], path: string): void {
  const strays = labels.flatMap((label, i) => (label === 0 || label === 1 ? [] : { label, line: rows[i].line }));
  if (strays.length === 0 || strays.length > labels.length / LABELS_PER_STRAY) return;
  const { label, line } = strays[0];
  if (label > 1) throw new InputError(`${path}:${line}: the label is ${label}, and nearly all the others are 0 or 1`);
}

/** The labels from 0 to 1. Graded ones, such as 0 to 5, are divided by the highest. */
export function labelsOf(rows: readonly PairRow[], path: string): number[] {
  const labels = rows.map((row) => labelOf(row, path));
  refuseStrayLabel(labels, rows, path);
  const highest = labels.reduce((most, label) => Math.max(most, label), 1);
  return labels.map((label) => label / highest);
}
