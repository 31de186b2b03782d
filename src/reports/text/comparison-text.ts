/** The comparison of two texts, for a terminal. */
import * as l10n from '@vscode/l10n';
import {
  type Comparison,
  type Headline,
  type Metric,
  REASONS,
  type SentenceRow,
} from '../../engine/scoring/comparison';
import { scoreText } from '../../engine/scoring/headline';
import { isMain, whyWithoutModel } from '../../engine/scoring/metric-names';
import { printableLine } from '../../engine/text/printable';
import { percentOf } from '../numbers';
import { alignLeft } from './columns';
import { kindName } from './finding-lines';
import { type TextStyle, textStyle } from './style';

const EXCERPT_LENGTH = 600;
const MOST_SENTENCE_ROWS = 20;
const BAR_LENGTH = 20;
const WIDTHS = { measure: 12, units: 8, features: 18, similarity: 4 };

/** Only the CLI's actions load this file, and they are loaded after the language is set. */
export const ONLY_WORDS = l10n.t('Only words were compared. --meaning compares meaning too.');

function headlineName(headline: Headline): string {
  return {
    identical: kindName('identical'),
    edited: kindName('edited'),
    'changed copy': l10n.t('changed copy'),
    contained: kindName('contained'),
    'passage only': l10n.t('passage only'),
    reworded: kindName('reworded'),
    'loosely reworded': l10n.t('loosely reworded'),
    translated: kindName('translated'),
    'loosely translated': l10n.t('loosely translated'),
    'same meaning': l10n.t('same meaning'),
    'similar words': l10n.t('similar words'),
    'partly alike': l10n.t('partly alike'),
    'other roles': l10n.t('other roles'),
    different: l10n.t('different'),
    'no copy': l10n.t('no copy'),
    'too short': l10n.t('too short'),
  }[headline];
}

function noticeText(notice: NonNullable<Comparison['notice']>): string {
  return {
    'too short': l10n.t('A text is too short for a meaningful score.'),
    'below minimum': l10n.t('A text is shorter than the minimum length, so a scan would not report the pair.'),
    'same file': l10n.t('Within one file, a scan asks for a closer match than this.'),
  }[notice];
}

function headlineLine({ headline, verdict, similarity = 0, score }: Comparison): string {
  const name = headlineName(headline);
  if (headline === 'too short') return name;
  const showsShare = verdict === 'edited' || verdict === 'contained';
  const result = showsShare ? l10n.t('{0}, {1}% the same', name, percentOf(similarity)) : name;
  return l10n.t('{0}; score {1}', result, scoreText(score));
}

function basisLine(comparison: Comparison): string {
  if (comparison.compared === 'meaning') return l10n.t('Words and meaning were compared.');
  const reason = whyWithoutModel(comparison);
  if (!reason) return l10n.t('The score is from your classifier, which compares only words.');
  return reason === REASONS.noModel ? ONLY_WORDS : `${l10n.t('Only words were compared.')} ${l10n.t(reason)}`;
}

function sentenceRowLines({ a, b, similarity }: SentenceRow): string[] {
  const quoted = (side: string, text: string | undefined): string[] =>
    text === undefined ? [] : [`${side}  ${printableLine(text.replace(/\s+/g, ' '))}`];
  const label = similarity?.toFixed(2) ?? l10n.t('only');
  const lines = [...quoted('A', a), ...quoted('B', b)];
  return lines.map((line, i) => `${alignLeft(i === 0 ? label : '', WIDTHS.similarity)}  ${line}`);
}

function sentenceLines(rows: readonly SentenceRow[], showsAll: boolean, style: TextStyle): string[] {
  const shown = showsAll ? rows : rows.slice(0, MOST_SENTENCE_ROWS);
  const lines = [style.bold(l10n.t('Sentence by sentence')), ...shown.flatMap(sentenceRowLines)];
  if (shown.length < rows.length) lines.push(style.dim(l10n.t('--all shows {0} more.', rows.length - shown.length)));
  return lines;
}

function sideLine({ segments }: Comparison, side: 'a' | 'b', style: TextStyle): string {
  const onOneLine = segments[side].map(({ text, state }) => ({ state, text: text.replace(/\s+/g, ' ') }));
  return `${side.toUpperCase()}  ${style.changes(onOneLine, side, EXCERPT_LENGTH)}`;
}

function metricValue(metric: Metric, style: TextStyle): string {
  if (metric.unavailable) return style.dim(l10n.t(metric.unavailable));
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

/** The verdict, and the two texts with their differences marked. */
export function comparisonSummary(comparison: Comparison, style: TextStyle): string[] {
  const { notice, conflicts = [], swappedRoles } = comparison;
  const lines = [style.bold(headlineLine(comparison)), basisLine(comparison)];
  if (notice) lines.push(style.yellow(noticeText(notice)));
  for (const { here, there } of conflicts) {
    lines.push(style.yellow(printableLine(l10n.t('Conflict: A says {0}, B says {1}', here, there))));
  }
  if (swappedRoles)
    lines.push(style.yellow(printableLine(l10n.t('{0} and {1} have changed places.', swappedRoles.a, swappedRoles.b))));
  return [...lines, '', sideLine(comparison, 'a', style), sideLine(comparison, 'b', style)];
}

export function comparisonText(comparison: Comparison, options: { showsAll: boolean; isColoured: boolean }): string {
  const { sentences, metrics } = comparison;
  const style = textStyle(options.isColoured);
  const lines = [...comparisonSummary(comparison, style), ''];
  if (sentences) lines.push(...sentenceLines(sentences, options.showsAll, style), '');
  for (const metric of metrics) {
    const isWorthShowing = isMain(metric) && metric.unavailable !== REASONS.noModel;
    if (options.showsAll || isWorthShowing) lines.push(metricLine(metric, style));
  }
  lines.push(style.dim(l10n.t('On a ▒ bar, unrelated text can outscore an edit.')));
  if (!options.showsAll) {
    lines.push(style.dim(l10n.t('--all shows every metric. --corpus PATH fits the models on your documents.')));
  }
  return lines.join('\n');
}
