import type { SearchResult } from '../search-results';
import { printable } from './printable';
import { type TextStyle, textStyle } from './style';

interface SearchTextOptions {
  isColoured: boolean;
  /** Whether every place of a text is listed, and not only counted. */
  listsCopies: boolean;
}

function resultLines(result: SearchResult, style: TextStyle, listsCopies: boolean): string[] {
  const { place, score, terms, text, body, copies } = result;
  const more = copies.length > 0 ? ` and ${copies.length} more` : '';
  const lines = [
    `${style.link(place)}${more}  ${score.toFixed(2)}  ${style.dim(terms.join(', '))}`,
    `    ${printable(text)}`,
  ];
  if (body) lines.push(`    ${style.dim(printable(body))}`);
  if (!listsCopies) return lines;
  return [...lines, ...copies.map((copy) => `    also ${style.link(copy)}`)];
}

/** The results of a search for a terminal, with an empty line after each. */
export function searchText(results: readonly SearchResult[], { isColoured, listsCopies }: SearchTextOptions): string {
  const style = textStyle(isColoured);
  const lines = results.flatMap((result) => [...resultLines(result, style, listsCopies), '']);
  const hidesCopies = !listsCopies && results.some(({ copies }) => copies.length > 0);
  if (hidesCopies) lines.push(style.dim('--copies lists the other places.'), '');
  return lines.join('\n');
}
