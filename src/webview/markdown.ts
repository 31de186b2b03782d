import { t } from '@vscode/l10n';
import { escapeMarkdown } from '../protocol/markdown';
import { type Comparison, type PanelState, type Side } from '../protocol/panel';
import { percent } from './bar';
import { rawValue } from './metrics';
import { scoreOf } from './verdict';
import { describeMetric, noticeOf, verdictOf } from './labels';

/** The comparison as a note to paste into an issue or a review. */
export function toMarkdown(state: PanelState, comparison: Comparison): string {
  const { title, detail } = verdictOf(comparison);
  const score = scoreOf(comparison);
  const quote = (side: Side): string[] => [
    `**${side.toUpperCase()}**: ${escapeMarkdown(state[side].source ?? t('Typed text'))}`,
    `> ${escapeMarkdown(comparison.segments[side].map(({ text }) => text).join(''))}`,
  ];
  const rows = comparison.metrics.map((metric) => {
    const { name, basis } = describeMetric(metric);
    return metric.unavailable
      ? `| ${name} | ${basis} | ${t(metric.unavailable)} | |`
      : `| ${name} | ${basis} | ${percent(metric.similarity)} | ${rawValue(metric.value)} |`;
  });
  const table = [
    `| ${t('Measure')} | ${t('Over')} | ${t('Similarity')} | ${t('Raw value')} |`,
    '|---|---|--:|--:|',
    ...rows,
  ].join('\n');
  return `${[`## ${title}${score ? ` (${t('score')} ${score})` : ''}`, detail, escapeMarkdown(noticeOf(comparison) ?? ''), ...quote('a'), ...quote('b'), table].filter(Boolean).join('\n\n')}\n`;
}
