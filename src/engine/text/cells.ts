/** A notebook as one text: its cells in order, of which those that are not Markdown are empty. */
import { countAtMost } from '../math/arrays';
import { LineMap, type Position } from './line-map';
import type { Span } from './span';

/** It is all white space, so that an excerpt may run across it. No cell has a form feed of its own. */
const CELL_BREAK = '\n\n\f\n\n';

/** Each cell keeps its length, so a place in the text is a place in the cell as an editor has it. */
export function joinCells(sources: readonly string[]): string {
  return sources.map((source) => source.replaceAll('\f', ' ')).join(CELL_BREAK);
}

export function cellsOf(text: string): Span[] {
  const cells: Span[] = [];
  let start = 0;
  for (const { length } of text.split(CELL_BREAK)) {
    cells.push({ start, end: start + length });
    start += length + CELL_BREAK.length;
  }
  return cells;
}

/** Turns offsets into positions, whose lines count from the top of their cell. */
export class CellMap {
  readonly #lines: LineMap;
  readonly #cellStarts: number[];

  constructor(text: string) {
    this.#lines = new LineMap(text);
    this.#cellStarts = cellsOf(text).map(({ start }) => start);
  }

  positionAt(offset: number): Position {
    const cell = countAtMost(this.#cellStarts, offset);
    const linesAbove = this.#lines.positionAt(this.#cellStarts[cell - 1]).line - 1;
    const { line, column } = this.#lines.positionAt(offset);
    return { cell, line: line - linesAbove, column };
  }
}
