/** Tables that GitHub's rule does not take. */
import type { ProseState } from './prose-state';
import { contentOf, firstCharacterOf } from './source-lines';
import { addCells, columnCountOf } from './table-cells';

const HEADER_RULE = /^\|[ \t:]*-[-|: \t]*$/;

/** A table whose header and rule disagree on the number of columns. Many renderers show it as a table all the same. */
export function unevenTable(state: ProseState, line: number, endLine: number, isProbe: boolean): boolean {
  // The rows of a table are probed as well, and one that is all hyphens must not end it.
  if (isProbe && state.parentType === 'table') return false;
  const isRow = (each: number): boolean => each < endLine && firstCharacterOf(state, each) === '|';
  const ruleLine = line + 1;
  if (!isRow(ruleLine) || !HEADER_RULE.test(contentOf(state, ruleLine))) return false;
  if (isProbe) return true;

  const columnCount = columnCountOf(state, ruleLine);
  for (state.line = line; isRow(state.line); state.line++) {
    if (state.line !== ruleLine) addCells(state, state.blocks, state.line, columnCount);
  }
  return true;
}
