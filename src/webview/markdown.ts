import { t } from '@vscode/l10n';
import { escapeMarkdown } from '../protocol/markdown';
import type { Comparison, Metric, PanelState, SentenceRow, Side } from '../protocol/panel';
import { describeMetric } from './metric-labels';
import { percent, rawValue } from './numbers';
import { basisOf, noticeOf, scoreOf, verdictOf } from './verdict-labels';

function quotation(side: Side, state: PanelState, { segments }: Comparison): string {
  const source = state[side].source ?? t('Typed text');
  const text = segments[side].map((segment) => segment.text).join('');
  return `**${side.toUpperCase()}**: ${escapeMarkdown(source)}\n\n> ${escapeMarkdown(text)}`;
}

function metricRow(metric: Metric): string {
  const { name, basis } = describeMetric(metric);
  if (metric.unavailable) return `| ${name} | ${basis} | ${t(metric.unavailable)} | |`;
  return `| ${name} | ${basis} | ${percent(metric.similarity)} | ${rawValue(metric.value)} |`;
}

function metricTable({ metrics }: Comparison): string {
  const heading = `| ${t('Measure')} | ${t('Over')} | ${t('Similarity')} | ${t('Raw value')} |`;
  return [heading, '|---|---|--:|--:|', ...metrics.map(metricRow)].join('\n');
}

function sentenceTable(rows: readonly SentenceRow[]): string {
  const lines = rows.map(({ a = '', b = '', similarity }) => {
    const share = similarity === undefined ? '' : percent(similarity);
    return `| ${escapeMarkdown(a)} | ${escapeMarkdown(b)} | ${share} |`;
  });
  return [`| A | B | ${t('Similarity')} |`, '|---|---|--:|', ...lines].join('\n');
}

/** The comparison as a note to paste into an issue or a review. */
export function toMarkdown(state: PanelState, comparison: Comparison): string {
  const { title, detail } = verdictOf(comparison);
  const score = scoreOf(comparison);
  const notice = noticeOf(comparison);
  const blocks = [score ? `## ${title} (${t('score')} ${score})` : `## ${title}`, `${detail} ${basisOf(comparison)}`];
  if (notice) blocks.push(escapeMarkdown(notice));
  blocks.push(quotation('a', state, comparison), quotation('b', state, comparison));
  if (comparison.sentences) blocks.push(sentenceTable(comparison.sentences));
  blocks.push(metricTable(comparison));
  return `${blocks.join('\n\n')}\n`;
}
