import { InputError } from '../platform/errors';
import { readNamedText } from './read-text';

export interface PairRow {
  a: string;
  b: string;
  label: string | undefined;
  line: number;
}

const TEXT_COLUMN = /^(?:[ab]|(?:text|sentence|question|句子|文本|问题)[_ ]?[12ab一二]|#[12] string)$/i;
const LABEL_COLUMN = /^(?:label|score|is_duplicate|quality|标签|分数)$/i;

/** Reads lines of two texts, and perhaps a label, between tabs. Quotes are text. A heading line may name the columns. */
export function readPairs(path: string): PairRow[] {
  const lines = readNamedText(path)
    .split(/\r\n?|\n/)
    .map((text, i) => ({ columns: text.split('\t'), line: i + 1 }))
    .filter(({ columns }) => columns.length > 1 || columns[0].trim());
  if (lines.length === 0) throw new InputError(`${path}: there are no pairs`);
  const heading = lines[0].columns.map((name) => name.trim());
  const named = heading.flatMap((name, column) => (TEXT_COLUMN.test(name) ? column : []));
  const hasHeading = lines.length > 1 && named.length === 2;
  const [a, b] = hasHeading ? named : [0, 1];
  const label =
    hasHeading && heading.some((name) => LABEL_COLUMN.test(name))
      ? heading.findIndex((name) => LABEL_COLUMN.test(name))
      : b + 1;
  const rows = lines.slice(Number(hasHeading)).map(({ columns, line }) => {
    if (columns.length <= b) throw new InputError(`${path}:${line}: two texts with a tab between them are needed`);
    return { a: columns[a], b: columns[b], label: columns.at(label), line };
  });
  if (heading.length > 2 && rows.length > 1 && rows.slice(1).every((row) => /^[\d.]+$/.test(row.a))) {
    throw new InputError(
      `${path}: the first text is a number on every line. Put the texts first, or name their columns a and b in a heading line.`,
    );
  }
  return rows;
}

/** The labels from 0 to 1. Graded ones, such as 0 to 5, are divided by the highest. */
export function labelsOf(rows: readonly PairRow[], path: string): number[] {
  const labels = rows.map(({ label, line }) => {
    const value = label?.trim() ? Number(label) : NaN;
    if (!(value >= 0 && value < Infinity))
      throw new InputError(`${path}:${line}: the label must be a number from 0 up, not "${label ?? ''}"`);
    return value;
  });
  const stray = labels.flatMap((label, i) => (label === 0 || label === 1 ? [] : i));
  if (stray.length > 0 && stray.length <= labels.length / 50 && labels[stray[0]] > 1)
    throw new InputError(
      `${path}:${rows[stray[0]].line}: the label is ${labels[stray[0]]}, and nearly all the others are 0 or 1`,
    );
  const highest = labels.reduce((most, label) => Math.max(most, label), 1);
  return labels.map((label) => label / highest);
}
