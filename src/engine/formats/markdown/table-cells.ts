import type { StateBlock } from 'markdown-it';
import type { BlockList } from '../block-list';
import { contentOf, contentStart } from './source-lines';

/** The text between two bars that are not escaped. */
const CELL = /(?:[^|\\]+|\\.?)+/g;
const CELL_WITH_WHOLE_CODE = /(?:[^|\\`]+|\\.?|`[^`]*`|`)+/g;
const COLUMN_RULE = /-+/g;

/** `line` is the one under a table's header. */
export function columnCountOf(state: StateBlock, line: number): number {
  return contentOf(state, line).match(COLUMN_RULE)?.length ?? 0;
}

function addMatches(blocks: BlockList, cell: RegExp, row: string, rowStart: number): number {
  let count = 0;
  for (let match = cell.exec(row); match; match = cell.exec(row)) {
    blocks.add(rowStart + match.index, rowStart + cell.lastIndex, 'tableCell');
    count++;
  }
  return count;
}

export function addCells(state: StateBlock, blocks: BlockList, line: number, columnCount: number): void {
  const start = contentStart(state, line);
  const row = contentOf(state, line).trimEnd();
  const earlierBlocks = blocks.all.length;
  const cellCount = addMatches(blocks, CELL, row, start);
  if (cellCount <= columnCount) return;
  // On GitHub a bar ends a cell even in code, and in MkDocs it does not. A row with too many cells means the latter.
  blocks.all.length = earlierBlocks;
  addMatches(blocks, CELL_WITH_WHOLE_CODE, row, start);
}
