import type { Span } from '../text/span';
import type { Block } from './format';

export interface TableRow extends Span {
  /** Those that are not empty, in order. */
  cells: Block[];
}

const LINE_BREAK = /[\r\n]/;
const BAR = '|';
const BAR_OR_BLANK = /[| \t]/;

/** The offset of the furthest bar that only bars and blanks part from `from`, in the direction of `step`. */
function outerBar(text: string, from: number, step: 1 | -1): number | undefined {
  let bar: number | undefined;
  for (let at = from; BAR_OR_BLANK.test(text.charAt(at)); at += step) {
    if (text[at] === BAR) bar = at;
  }
  return bar;
}

/** The runs of cells with no line break between one and the next. */
function cellsByLine(text: string, blocks: readonly Block[]): Block[][] {
  const lines: Block[][] = [];
  let previous: Block | undefined;
  for (const block of blocks) {
    if (block.kind === 'tableCell') {
      const continuesLine = previous?.kind === 'tableCell' && !LINE_BREAK.test(text.slice(previous.end, block.start));
      if (continuesLine) lines[lines.length - 1].push(block);
      else lines.push([block]);
    }
    previous = block;
  }
  return lines;
}

/** The table rows that stand on one line, each with its outer bars. `blocks` are those of the text, in order. */
export function tableRowsOf(text: string, blocks: readonly Block[]): TableRow[] {
  const rows: TableRow[] = [];
  for (const cells of cellsByLine(text, blocks)) {
    const { start } = cells[0];
    const { end } = cells[cells.length - 1];
    const firstBar = outerBar(text, start - 1, -1);
    const lastBar = outerBar(text, end, 1);
    // A cell that is alone on its line, and not between bars, is of a row that takes a line for each.
    const isWholeRow = cells.length > 1 || (firstBar !== undefined && lastBar !== undefined);
    if (!isWholeRow || LINE_BREAK.test(text.slice(start, end))) continue;
    rows.push({ start: firstBar ?? start, end: lastBar === undefined ? end : lastBar + 1, cells });
  }
  return rows;
}
