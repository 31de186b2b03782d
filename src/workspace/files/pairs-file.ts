import { InputError } from '../errors';
import { readNamedText } from './read-text';

export interface PairRow {
  a: string;
  b: string;
  label: string | undefined;
  line: number;
}

/** Reads lines of two texts, and perhaps a label, between tabs. Quotes are text. A heading line `a`, `b` is passed over. */
export function readPairs(path: string): PairRow[] {
  const rows = readNamedText(path)
    .split(/\r\n?|\n/)
    .flatMap((text, i): PairRow[] => {
      const columns = text.split('\t');
      if (!text.trim() && columns.length === 1) return [];
      if (columns.length < 2) throw new InputError(`${path}:${i + 1}: two texts with a tab between them are needed`);
      return [{ a: columns[0], b: columns[1], label: columns.at(2), line: i + 1 }];
    });
  const hasHeading = rows.length > 1 && /^(?:a\tb|(?:text|sentence|question)_?[a1]\t\w+)$/i.test(`${rows[0].a}\t${rows[0].b}`);
  if (rows.length === 0) throw new InputError(`${path}: there are no pairs`);
  return rows.slice(Number(hasHeading));
}

/** The labels from 0 to 1. Graded ones, such as 0 to 5, are divided by the highest. */
export function labelsOf(rows: readonly PairRow[], path: string): number[] {
  const labels = rows.map(({ label, line }) => {
    const value = label?.trim() ? Number(label) : NaN;
    if (!(value >= 0 && value < Infinity)) throw new InputError(`${path}:${line}: the third column must be a number from 0 up, not "${label ?? ''}"`);
    return value;
  });
  const highest = labels.reduce((most, label) => Math.max(most, label), 1);
  return labels.map((label) => label / highest);
}
