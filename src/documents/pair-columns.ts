/** Which columns of a table hold a pair of texts. Where that is in doubt, the user is asked to name them. */
import * as l10n from '@vscode/l10n';
import { bareName, indexOfName, isNumber, listOfNames } from './table-headings';
import type { TableRow } from './table-rows';

/** Which cell of a row holds what, from 0. */
export interface PairColumns {
  a: number;
  b: number;
  label: number;
}

/** Such as `sentence1`, `text_a` or `句子一`. */
const NUMBERED_TEXT = '(?:text|sentence|question|句子|文本|问题)[_ ]?[12ab一二]';
/** As in the Microsoft Research Paraphrase Corpus. */
const NUMBERED_STRING = '#[12] string';
const TEXT_COLUMN = new RegExp(`^(?:a|b|${NUMBERED_TEXT}|${NUMBERED_STRING})$`, 'i');
const LABEL_COLUMN = /^(?:label|score|is_duplicate|quality|标签|分数)$/i;

/** Such as `17`, `pair-017` or a UUID. */
const ID = /^(?=\D*\d)[\w.:#/-]+$/;
/** Two Chinese characters count as one. */
const WORD = /\p{sc=Han}{1,2}|[^\s\p{sc=Han}]+/gu;
const SENTENCE_END = /[.?!。？！]$/;
/** In words. */
const LONGEST_NAME = 3;
/** How many rows tell what a column holds. */
const SAMPLED_ROWS = 200;

/** A label that is not given follows the texts. */
export function columnsAt([a, b, label = Math.max(a, b) + 1]: readonly number[]): PairColumns {
  return { a, b, label };
}

function withLabelAmong(names: readonly string[], places: readonly number[]): PairColumns {
  const label = names.findIndex((name) => LABEL_COLUMN.test(bareName(name)));
  return columnsAt(label >= 0 ? [...places, label] : places);
}

/** Nothing unless two of the names are those that data sets give to their texts. */
export function columnsWithUsualNames(names: readonly string[]): PairColumns | undefined {
  const places = names.flatMap((name, column) => (TEXT_COLUMN.test(bareName(name)) ? column : []));
  return places.length === 2 ? withLabelAmong(names, places) : undefined;
}

/** Nothing unless all that are wanted are among the names. */
export function columnsNamed(wanted: readonly string[], names: readonly string[]): PairColumns | undefined {
  const places = wanted.map((name) => indexOfName(names, name));
  return places.includes(-1) ? undefined : withLabelAmong(names, places);
}

function wordCountOf(cell: string): number {
  return cell.match(WORD)?.length ?? 0;
}

/** The cells of a column that are not empty. */
function sampleOf(rows: readonly TableRow[], column: number): string[] {
  const cells = rows.slice(0, SAMPLED_ROWS).map((row) => row.cells.at(column)?.trim() ?? '');
  return cells.filter((cell) => cell !== '');
}

function medianWordCountOf(sample: readonly string[]): number {
  const counts = sample.map(wordCountOf).sort((a, b) => a - b);
  return counts.at(Math.floor(counts.length / 2)) ?? 0;
}

function holdsOnly(sample: readonly string[], isOfKind: (cell: string) => boolean): boolean {
  return sample.length > 0 && sample.every(isOfKind);
}

/** Whether the first row has words above a column of numbers, or a few words above columns of far longer texts. */
export function startsWithHeading([first, ...below]: readonly TableRow[]): boolean {
  const names = first.cells.map(bareName);
  const isName = (name: string): boolean =>
    !isNumber(name) && !SENTENCE_END.test(name) && wordCountOf(name) <= LONGEST_NAME;
  if (!names.every(isName)) return false;
  const samples = names.map((_, column) => (names[column] === '' ? [] : sampleOf(below, column)));
  const isFarLonger = (sample: string[], column: number): boolean =>
    medianWordCountOf(sample) > 2 * wordCountOf(names[column]);
  return samples.some((sample) => holdsOnly(sample, isNumber)) || samples.filter(isFarLonger).length >= 2;
}

/** Whether one of the first two columns holds ids or tags, beside others that hold texts. */
function startsWithIds(rows: readonly TableRow[]): boolean {
  const samples = rows[0].cells.map((_, column) => sampleOf(rows, column));
  const isId = (cell: string): boolean => isNumber(cell) || ID.test(cell);
  const holdsIds = samples.map((sample) => holdsOnly(sample, isId));
  if (holdsIds.slice(0, 2).includes(true)) return holdsIds.includes(false);
  const wordCounts = samples.map(medianWordCountOf);
  return wordCounts.slice(0, 2).includes(1) && wordCounts.slice(2).some((count) => count > LONGEST_NAME);
}

/** Why the first two columns of these rows, from the first row on, may not be the pairs. */
export function doubtAbout(rows: readonly TableRow[]): string | undefined {
  const [first] = rows;
  if (startsWithHeading(rows)) {
    return [
      l10n.t('this looks like a heading, with the columns {0}.', listOfNames(first.cells)),
      l10n.t('Name the two texts with --columns NAME,NAME. If there is no heading, use --columns 1,2.'),
    ].join(' ');
  }
  if (!startsWithIds(rows)) return undefined;
  return [
    l10n.t('one of the first two columns is an id, a tag or a number on every line: {0}.', listOfNames(first.cells)),
    l10n.t('Give the places of the two texts, as in --columns 2,3.'),
  ].join(' ');
}
