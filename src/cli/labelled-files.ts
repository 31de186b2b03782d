/** Reads the labelled data that word vectors are measured on. */
import * as l10n from '@vscode/l10n';
import { readNamedText } from '../documents/read-text';
import type { TaggedToken } from '../engine/word2vec/tagging';
import { InputError } from '../platform/errors';

export interface Review {
  text: string;
  label: number;
}

interface RowShape {
  /** The error message that says what a line must hold. */
  wanted: string;
  isValid: (columns: string[]) => boolean;
  /** Where a line without a tab is split. */
  separator?: RegExp;
}

const SPACES = / +/;
const LAST_SPACE = / (?=\S+$)/;

function lastOf(columns: readonly string[]): string {
  return columns[columns.length - 1];
}

/** The columns of each line that is not empty or a comment. */
function readRows(path: string, { wanted, isValid, separator = SPACES }: RowShape): string[][] {
  const lines = readNamedText(path).split(/\r\n?|\n/);
  const rows: string[][] = [];
  for (const [i, line] of lines.entries()) {
    if (!line.trim()) continue;
    const columns = line.includes('\t') ? line.split('\t') : line.trim().split(separator);
    // "#" can be a token, so a line is a comment only if it is no valid row.
    if (isValid(columns)) rows.push(columns);
    else if (!line.startsWith('# ')) throw new InputError(`${path}:${i + 1}: ${wanted}`);
  }
  if (rows.length === 0) throw new InputError(l10n.t('{0}: the file is empty', path));
  return rows;
}

export function readRatings(path: string): [a: string, b: string, rating: number][] {
  const rows = readRows(path, {
    wanted: l10n.t('two words and a rating are needed'),
    isValid: (columns) => columns.length >= 3 && Number.isFinite(Number(columns[2])),
  });
  return rows.map(([a, b, rating]) => [a, b, Number(rating)]);
}

/** Rows of four words, by the name on the ": section" line above them. */
export function readAnalogies(path: string): Map<string, string[][]> {
  const isSectionLine = (columns: string[]): boolean => columns[0].startsWith(':');
  const rows = readRows(path, {
    wanted: l10n.t('four words are needed'),
    isValid: (columns) => columns.length === 4 || isSectionLine(columns),
  });
  const sections = new Map<string, string[][]>();
  let name = 'analogies';
  for (const row of rows) {
    if (isSectionLine(row)) {
      name = row.join(' ').slice(1).trim();
      continue;
    }
    const section = sections.get(name) ?? [];
    section.push(row);
    sections.set(name, section);
  }
  return sections;
}

export function readTokens(path: string): TaggedToken[] {
  const rows = readRows(path, {
    wanted: l10n.t('a token and a tag are needed'),
    isValid: (columns) => columns.length >= 2,
  });
  return rows.map((row) => ({ token: row[0], tag: lastOf(row) }));
}

export function readReviews(path: string): Review[] {
  const rows = readRows(path, {
    wanted: l10n.t('a text and 0 or 1 are needed'),
    isValid: (columns) => columns.length >= 2 && ['0', '1'].includes(lastOf(columns).trim()),
    separator: LAST_SPACE,
  });
  return rows.map((row) => ({ text: row[0], label: Number(lastOf(row)) }));
}
