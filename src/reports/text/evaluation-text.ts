/** How a classifier or word vectors did on labelled data, as tables for a terminal. */
import * as l10n from '@vscode/l10n';
import type { Quality } from '../../engine/scoring/training';
import type { Figure } from '../../engine/word2vec/evaluation';
import { printableLine } from '../../engine/text/printable';
import { alignLeft, alignRight } from './columns';

const QUALITY_WIDTHS = { name: 14, cell: 10 };
const FIGURE_WIDTHS = { name: 26, measure: 10, result: 5 };

function qualityRow(name: string, cells: readonly string[]): string {
  return alignLeft(name, QUALITY_WIDTHS.name) + cells.map((cell) => alignRight(cell, QUALITY_WIDTHS.cell)).join('');
}

export function qualityTable(pairCount: number, qualities: Record<string, Quality>): string {
  const heading = qualityRow(l10n.t('{0} pairs', pairCount), [l10n.t('accuracy'), 'F1', 'Spearman']);
  const rows = Object.entries(qualities).map(([name, { accuracy, f1, spearman }]) => {
    const cells = [accuracy, f1, spearman].map((value) => value.toFixed(3));
    return qualityRow(name, cells);
  });
  return [heading, ...rows].join('\n');
}

function figureRow({ name, measure, value, scored, total, random }: Figure): string {
  const measureName = { accuracy: l10n.t('accuracy'), 'entity F1': l10n.t('entity F1'), Spearman: measure }[measure];
  const nameCell = alignLeft(printableLine(name), FIGURE_WIDTHS.name);
  const label = `${nameCell} ${alignLeft(measureName, FIGURE_WIDTHS.measure)}`;
  const result = Number.isNaN(value) ? l10n.t('none') : value.toFixed(3);
  const row = `${label} ${alignLeft(result, FIGURE_WIDTHS.result)}  ${l10n.t('{0} of {1} covered', scored, total)}`;
  return random === undefined ? row : `${row}  ${l10n.t('{0} with random vectors', random.toFixed(3))}`;
}

export function figureTable(figures: readonly Figure[]): string {
  return figures.map(figureRow).join('\n');
}
