import type { SearchResult } from '../search-results';
import { printable } from './printable';
import { type TextStyle, textStyle } from './style';

function resultLines({ place, score, terms, text, body, otherCopies }: SearchResult, style: TextStyle): string[] {
  const copies = otherCopies > 0 ? ` and ${otherCopies} more` : '';
  const lines = [
    `${style.link(place)}${copies}  ${score.toFixed(2)}  ${style.dim(terms.join(', '))}`,
    `    ${printable(text)}`,
  ];
  if (body) lines.push(`    ${style.dim(printable(body))}`);
  return lines;
}

/** The results of a search for a terminal, with an empty line after each. */
export function searchText(results: readonly SearchResult[], isColoured: boolean): string {
  const style = textStyle(isColoured);
  return results.flatMap((result) => [...resultLines(result, style), '']).join('\n');
}
