/** The figures of each document that was checked against a library. */
import * as l10n from '@vscode/l10n';
import type { LibraryRate } from '../library-rates';
import { formatRate } from '../numbers';
import { describeLeftOut, nameOfChapter, rateNames } from '../rate-messages';
import { printableLine } from '../../engine/text/printable';
import type { TextStyle } from './style';

const RATE_WIDTH = '100.0%'.length;

export function alignedRate(rate: number): string {
  return formatRate(rate).padStart(RATE_WIDTH);
}

function rateLine(rate: number, name: string): string {
  return `    ${alignedRate(rate)}  ${printableLine(name)}`;
}

/** All that a supervisor asks of one thesis. */
export function thesisLines(rates: LibraryRate, { bold, dim }: TextStyle): string[] {
  const { rate, rateWithoutQuotes, sources, chapters, leftOut } = rates;
  const names = rateNames();
  const lines = [
    rateLine(rate, names.overall),
    rateLine(rateWithoutQuotes, names.withoutQuotes),
    rateLine(sources.at(0)?.rate ?? 0, names.largestSource),
  ];
  if (chapters.length > 1) {
    lines.push(`  ${bold(l10n.t('Chapters'))}`);
    lines.push(...chapters.map((chapter) => rateLine(chapter.rate, nameOfChapter(chapter.title))));
  }
  if (sources.length > 0) {
    lines.push(`  ${bold(l10n.t('Sources'))}`);
    lines.push(...sources.map((source) => rateLine(source.rate, source.path)));
  }
  return [...lines, `  ${dim(describeLeftOut(leftOut))}`];
}
