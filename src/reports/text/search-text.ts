import * as l10n from '@vscode/l10n';
import { printableLine } from '../../engine/text/printable';
import type { SearchResult } from '../search-results';
import { type TextStyle, textStyle } from './style';

interface SearchTextOptions {
  isColoured: boolean;
  /** Whether every place of a text is listed, and not only counted. */
  listsCopies: boolean;
}

function resultLines(result: SearchResult, style: TextStyle, listsCopies: boolean): string[] {
  const { place, score, terms, text, body, copies } = result;
  const where = copies.length > 0 ? l10n.t('{0} and {1} more', style.link(place), copies.length) : style.link(place);
  const lines = [
    `${where}  ${score.toFixed(2)}  ${style.dim(printableLine(terms.join(', ')))}`,
    `    ${printableLine(text)}`,
  ];
  if (body) lines.push(`    ${style.dim(printableLine(body))}`);
  if (!listsCopies) return lines;
  return [...lines, ...copies.map((copy) => `    ${l10n.t('also {0}', style.link(copy))}`)];
}

/** The results of a search for a terminal, with an empty line after each. */
export function searchText(results: readonly SearchResult[], { isColoured, listsCopies }: SearchTextOptions): string {
  const style = textStyle(isColoured);
  const lines = results.flatMap((result) => [...resultLines(result, style, listsCopies), '']);
  const hidesCopies = !listsCopies && results.some(({ copies }) => copies.length > 0);
  if (hidesCopies) lines.push(style.dim(l10n.t('--copies lists the other places.')), '');
  return lines.join('\n');
}
