/** How a classifier or word vectors did on labelled data, as tables for a terminal. */
import type { Quality } from '../../engine/scoring/training';
import type { Figure } from '../../engine/word2vec/evaluation';

const QUALITY_WIDTHS = { name: 14, cell: 10 };
const FIGURE_WIDTHS = { name: 26, measure: 10 };

function qualityRow(name: string, cells: readonly string[]): string {
  return name.padEnd(QUALITY_WIDTHS.name) + cells.map((cell) => cell.padStart(QUALITY_WIDTHS.cell)).join('');
}

export function qualityTable(pairCount: number, qualities: Record<string, Quality>): string {
  const heading = qualityRow(`${pairCount} pairs`, ['accuracy', 'F1', 'Spearman']);
  const rows = Object.entries(qualities).map(([name, { accuracy, f1, spearman }]) => {
    const cells = [accuracy, f1, spearman].map((value) => value.toFixed(3));
    return qualityRow(name, cells);
  });
  return [heading, ...rows].join('\n');
}

function figureRow({ name, measure, value, scored, total }: Figure): string {
  const label = `${name.padEnd(FIGURE_WIDTHS.name)} ${measure.padEnd(FIGURE_WIDTHS.measure)}`;
  const result = Number.isNaN(value) ? 'none ' : value.toFixed(3);
  return `${label} ${result}  ${scored} of ${total} covered`;
}

export function figureTable(figures: readonly Figure[]): string {
  return figures.map(figureRow).join('\n');
}
