/** The comparison of two texts, for a terminal. */
import { type Comparison, type Metric, REASONS, type SentenceRow } from '../../engine/scoring/comparison';
import { scoreText } from '../../engine/scoring/headline';
import { isMain, whyWithoutModel } from '../../engine/scoring/metric-names';
import { percentOf } from '../numbers';
import { printable } from './printable';
import { type TextStyle, textStyle } from './style';

const EXCERPT_LENGTH = 600;
const MOST_SENTENCE_ROWS = 20;
const BAR_LENGTH = 20;
const WIDTHS = { measure: 12, units: 8, features: 18 };

export const ONLY_WORDS = 'Only words were compared. --meaning compares meaning too.';

const NOTICES = {
  'too short': 'A text is too short for a meaningful score.',
  'below minimum': 'A text is shorter than the minimum length, so a scan would not report the pair.',
  'same file': 'Within one file, a scan asks for a closer match than this.',
};

function headlineLine({ headline, verdict, similarity = 0, score }: Comparison): string {
  if (headline === 'too short') return headline;
  const showsShare = verdict === 'edited' || verdict === 'contained';
  const result = showsShare ? `${headline}, ${percentOf(similarity)}% the same` : headline;
  return `${result}; score ${scoreText(score)}`;
}

function basisLine(comparison: Comparison): string {
  if (comparison.compared === 'meaning') return 'Words and meaning were compared.';
  const reason = whyWithoutModel(comparison);
  if (!reason) return 'The score is from your classifier, which compares only words.';
  return reason === REASONS.noModel ? ONLY_WORDS : `Only words were compared. ${reason}`;
}

function sentenceRowLines({ a, b, similarity }: SentenceRow): string[] {
  const quoted = (side: string, text: string | undefined): string[] =>
    text === undefined ? [] : [`${side}  ${printable(text.replace(/\s+/g, ' '))}`];
  const label = similarity?.toFixed(2) ?? 'only';
  const lines = [...quoted('A', a), ...quoted('B', b)];
  return lines.map((line, i) => `${i === 0 ? label : ' '.repeat(label.length)}  ${line}`);
}

function sentenceLines(rows: readonly SentenceRow[], showsAll: boolean, style: TextStyle): string[] {
  const shown = showsAll ? rows : rows.slice(0, MOST_SENTENCE_ROWS);
  const lines = [style.bold('Sentence by sentence'), ...shown.flatMap(sentenceRowLines)];
  if (shown.length < rows.length) lines.push(style.dim(`--all shows ${rows.length - shown.length} more.`));
  return lines;
}

function sideLine({ segments }: Comparison, side: 'a' | 'b', style: TextStyle): string {
  const onOneLine = segments[side].map(({ text, state }) => ({ state, text: text.replace(/\s+/g, ' ') }));
  return `${side.toUpperCase()}  ${style.changes(onOneLine, side, EXCERPT_LENGTH)}`;
}

function metricValue(metric: Metric, style: TextStyle): string {
  if (metric.unavailable) return style.dim(metric.unavailable);
  const fill = metric.reliable ? '█' : '▒';
  const bar = fill.repeat(Math.round(metric.similarity * BAR_LENGTH)).padEnd(BAR_LENGTH, '·');
  const rawValue = Number(metric.value.toFixed(4));
  return `${bar} ${metric.similarity.toFixed(2)}  ${rawValue}`;
}

function metricLine(metric: Metric, style: TextStyle): string {
  return [
    metric.measure.padEnd(WIDTHS.measure),
    metric.units.padEnd(WIDTHS.units),
    `${metric.features} ${metric.weighting ?? ''}`.padEnd(WIDTHS.features),
    metricValue(metric, style),
  ].join(' ');
}

export function comparisonText(comparison: Comparison, options: { showsAll: boolean; isColoured: boolean }): string {
  const { notice, conflicts = [], swappedRoles, sentences, metrics } = comparison;
  const style = textStyle(options.isColoured);
  const lines = [style.bold(headlineLine(comparison)), basisLine(comparison)];
  if (notice) lines.push(style.yellow(NOTICES[notice]));
  for (const { here, there } of conflicts) {
    lines.push(style.yellow(printable(`Conflict: A says ${here}, B says ${there}`)));
  }
  if (swappedRoles) lines.push(style.yellow(printable(`${swappedRoles.a} and ${swappedRoles.b} have changed places.`)));
  lines.push('', sideLine(comparison, 'a', style), sideLine(comparison, 'b', style), '');
  if (sentences) lines.push(...sentenceLines(sentences, options.showsAll, style), '');
  for (const metric of metrics) {
    const isWorthShowing = isMain(metric) && metric.unavailable !== REASONS.noModel;
    if (options.showsAll || isWorthShowing) lines.push(metricLine(metric, style));
  }
  lines.push(style.dim('On a ▒ bar, unrelated text can outscore an edit.'));
  if (!options.showsAll) {
    lines.push(style.dim('--all shows every metric. --corpus PATH fits the models on your documents.'));
  }
  return lines.join('\n');
}

/** One of many comparisons, as a line of tab-separated values. */
export function comparisonRow({ headline, score, notice }: Comparison): string {
  const columns = [headline, score.toFixed(4)];
  if (notice === 'too short') columns.push(notice);
  return columns.join('\t');
}
