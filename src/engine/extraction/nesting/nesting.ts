/** Where a page can be cut: between the constructs that stand at its margin, inside of nothing. */
import type { Document } from '../../index/document';
import type { Span } from '../../text/span';
import { indentOf, isBlank } from '../passage';

export interface Nesting {
  /** For each line, whether it starts within a construct that an earlier line opened and none has closed. */
  enclosedLines(lines: readonly string[]): boolean[];
  /** Whether a line, with this one after it, starts an item of a list. */
  startsItem(line: string, nextLine: string): boolean;
}

const LINE = /(?<=^\ufeff?|\n|\r(?!\n))(?!\ufeff)[^\r\n]*/g;

/** Each is whole lines with empty ones around them. A list is one, with all its items. */
export function constructsOf({ text }: Document, nesting: Nesting): Span[] {
  const matches = [...text.matchAll(LINE)];
  const lines = matches.map(([line]) => line);
  const isEnclosed = nesting.enclosedLines(lines);
  const constructs: Span[] = [];
  let isInList = false;
  for (const [i, line] of lines.entries()) {
    if (isBlank(line)) continue;
    const start = matches[i].index;
    const end = start + line.length;
    const isAtMargin = indentOf(line) === 0 && !isEnclosed[i];
    const isItem = isAtMargin && nesting.startsItem(line, lines.at(i + 1) ?? '');
    const previous = constructs.at(-1);
    const standsApart: boolean = !previous || (isAtMargin && isBlank(lines[i - 1]) && !(isItem && isInList));
    if (previous && !standsApart) previous.end = end;
    else constructs.push({ start, end });
    isInList = isItem || (isInList && !standsApart);
  }
  return constructs;
}

export function countOf(pattern: RegExp, text: string): number {
  return text.match(pattern)?.length ?? 0;
}
