/** Numbers as a person reads them. */
import * as l10n from '@vscode/l10n';

/** Makes up for products such as 0.29 * 100, which fall just short of a whole number. */
const ROUNDING_ERROR = 1e-9;
const BETWEEN_THOUSANDS = /\B(?=(\d{3})+$)/g;

/** Rounded down, so that only what is all the same reads as 100. */
export function percentOf(share: number): number {
  return Math.floor(share * 100 + ROUNDING_ERROR);
}

export function formatRate(rate: number): string {
  return `${(rate * 100).toFixed(1)}%`;
}

/** As `toLocaleString('en')` would, without the time it takes to load the locale. */
export function withCommas(count: number): string {
  return String(count).replace(BETWEEN_THOUSANDS, ',');
}

/** Each noun has messages of its own, because Chinese counts each with its own measure word. */
const COUNTS = {
  file: (count) => [l10n.t('1 file'), l10n.t('{0} files', count)],
  document: (count) => [l10n.t('1 document'), l10n.t('{0} documents', count)],
  paragraph: (count) => [l10n.t('1 paragraph'), l10n.t('{0} paragraphs', count)],
  group: (count) => [l10n.t('1 group'), l10n.t('{0} groups', count)],
  section: (count) => [l10n.t('1 section'), l10n.t('{0} sections', count)],
  place: (count) => [l10n.t('1 place'), l10n.t('{0} places', count)],
  word: (count) => [l10n.t('1 word'), l10n.t('{0} words', count)],
  text: (count) => [l10n.t('1 text'), l10n.t('{0} texts', count)],
  record: (count) => [l10n.t('1 record'), l10n.t('{0} records', count)],
  copy: (count) => [l10n.t('1 copy'), l10n.t('{0} copies', count)],
  conflict: (count) => [l10n.t('1 conflict'), l10n.t('{0} conflicts', count)],
  'duplicated paragraph': (count) => [l10n.t('1 duplicated paragraph'), l10n.t('{0} duplicated paragraphs', count)],
  'lagging translation': (count) => [l10n.t('1 lagging translation'), l10n.t('{0} lagging translations', count)],
  'near-copy document': (count) => [l10n.t('1 near-copy document'), l10n.t('{0} near-copy documents', count)],
  'single group': (count) => [l10n.t('1 single group'), l10n.t('{0} single groups', count)],
  'sentence frame': (count) => [l10n.t('1 sentence frame'), l10n.t('{0} sentence frames', count)],
  'more place': (count) => [l10n.t('1 more place'), l10n.t('{0} more places', count)],
  'more conflict': (count) => [l10n.t('1 more conflict'), l10n.t('{0} more conflicts', count)],
  'more document': (count) => [l10n.t('1 more document'), l10n.t('{0} more documents', count)],
  'more paragraph': (count) => [l10n.t('1 more paragraph'), l10n.t('{0} more paragraphs', count)],
  'more group': (count) => [l10n.t('1 more group'), l10n.t('{0} more groups', count)],
  'more row': (count) => [l10n.t('1 more row'), l10n.t('{0} more rows', count)],
  'more frame': (count) => [l10n.t('1 more frame'), l10n.t('{0} more frames', count)],
  'more page': (count) => [l10n.t('1 more page'), l10n.t('{0} more pages', count)],
  'more change': (count) => [l10n.t('1 more change'), l10n.t('{0} more changes', count)],
} satisfies Record<string, (count: string) => [singular: string, plural: string]>;

export type Noun = keyof typeof COUNTS;

/** "1 file", or "1,200 files". */
export function counted(count: number, noun: Noun): string {
  const [singular, plural] = COUNTS[noun](withCommas(count));
  return count === 1 ? singular : plural;
}
