/** The comparison of two texts, for a terminal. */
import type { Comparison, Metric } from '../../engine/scoring/comparison';
import { isMain } from '../../engine/scoring/metric-names';
import { percentOf } from '../numbers';
import { printable } from './printable';
import { type TextStyle, textStyle } from './style';

const EXCERPT_LENGTH = 600;
const BAR_LENGTH = 20;
const WIDTHS = { measure: 12, units: 8, features: 18 };

const NOTICES = {
  'too short': 'A text is too short for a meaningful score.',
  'below minimum': 'A text is shorter than the minimum length, so a scan would not report the pair.',
  'same file': 'Within one file, a scan asks for a closer match than this.',
};

function headline({ verdict, similarity, score, notice }: Comparison): string {
  const showsShare = similarity !== undefined && verdict !== 'reworded' && verdict !== 'identical';
  const result = showsShare ? `${verdict}, ${percentOf(similarity)}% the same` : verdict;
  return notice === 'too short' ? result : `${result}; score ${score.toFixed(2)}`;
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
  const { notice, conflicts = [], metrics } = comparison;
  const style = textStyle(options.isColoured);
  const lines = [style.bold(headline(comparison))];
  if (notice) lines.push(style.yellow(NOTICES[notice]));
  for (const { here, there } of conflicts) {
    lines.push(style.yellow(printable(`Conflict: A says ${here}, B says ${there}`)));
  }
  lines.push('', sideLine(comparison, 'a', style), sideLine(comparison, 'b', style), '');
  for (const metric of metrics) {
    if (options.showsAll || isMain(metric)) lines.push(metricLine(metric, style));
  }
  lines.push(style.dim('On a ▒ bar, unrelated text can outscore an edit.'));
  if (!options.showsAll) {
    lines.push(style.dim('--all shows every metric. --corpus PATH fits the models on your documents.'));
  }
  return lines.join('\n');
}

/** One of many comparisons, as a line of tab-separated values. */
export function comparisonRow({ verdict, score, notice }: Comparison): string {
  const columns = [verdict, score.toFixed(4)];
  if (notice === 'too short') columns.push(notice);
  return columns.join('\t');
}
