/** Cuts the tables that are drawn in columns of characters into cells, each a list of lines. */
import type { SourceLine } from '../line-reader';

type Cell = SourceLine[];

const WIDE = /[\u1100-\u115f\u2e80-\ud7af\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\uffe0-\uffe6]/;
const COMBINING = /[\u0300-\u036f]/;
const BORDER_CORNER = /\+(?=[-=])|(?<=[-=])\+/g;
const GRID_EDGE = /[|+]/;
const GRID_RULE = /^[-=]+$/;
const SIMPLE_RULE = /^[-= ]+$/;
const SIMPLE_COLUMN = /=+/g;

/** A place where a line is cut. */
interface Cut {
  index: number;
  column: number;
}

function widthOf(character: string): number {
  if (WIDE.test(character)) return 2;
  return COMBINING.test(character) ? 0 : 1;
}

/** The characters of a line that stand in one of some columns. */
function cutsIn({ text, indent }: SourceLine, columns: ReadonlySet<number>): Cut[] {
  const cuts: Cut[] = [];
  let column = indent;
  for (let index = 0; index < text.length; index++) {
    if (columns.has(column)) cuts.push({ index, column });
    column += widthOf(text[index]);
  }
  return cuts;
}

/** A part of a line as a line of its own. Its indentation counts from the start of the part. */
function partOf(line: SourceLine, from: number, to: number | undefined): SourceLine {
  const part = line.text.slice(from, to);
  const indent = part.length - part.trimStart().length;
  const text = part.trim();
  const start = line.start + from + indent;
  return { text, indent, start, end: start + text.length };
}

function columnsOf(lines: readonly SourceLine[], pattern: RegExp): Set<number> {
  return new Set(
    lines.flatMap(({ text, indent }) => Array.from(text.matchAll(pattern), ({ index }) => indent + index)),
  );
}

/** `lines` take in the borders. A cell may span rows and columns. */
export function gridCellsOf(lines: readonly SourceLine[]): Cell[] {
  const borders = lines.filter(({ text }) => text.startsWith('+'));
  const columns = columnsOf(borders, BORDER_CORNER);
  const cells = new Set<Cell>();
  /** The cells of the line above, by their left edge. */
  let above = new Map<number, Cell>();
  for (const line of lines) {
    const edges = cutsIn(line, columns).filter(({ index }) => GRID_EDGE.test(line.text[index]));
    const here = new Map<number, Cell>();
    for (const [i, { index, column }] of edges.entries()) {
      const part = partOf(line, index + 1, edges.at(i + 1)?.index);
      if (part.indent === 0 && GRID_RULE.test(part.text)) continue;
      const cell = above.get(column) ?? [];
      cell.push(part);
      cells.add(cell);
      here.set(column, cell);
    }
    above = here;
  }
  return [...cells];
}

/** `lines` start with the top border. A line whose first column is empty goes on with the row above it. */
export function simpleCellsOf(lines: readonly SourceLine[]): Cell[] {
  const [border] = lines;
  const columns = columnsOf([border], SIMPLE_COLUMN);
  const cells = new Set<Cell>();
  let row = new Map<number, Cell>();
  for (const line of lines) {
    if (line.text === '') for (const cell of row.values()) cell.push(line);
    if (line.text === '' || SIMPLE_RULE.test(line.text)) continue;
    if (line.indent <= border.indent) row = new Map();
    // Text that runs through the gap between two columns spans them.
    const cuts = cutsIn(line, columns).filter(({ index }) => line.text[index - 1] === ' ');
    const starts = [{ index: 0, column: line.indent }, ...cuts];
    for (const [i, { index, column }] of starts.entries()) {
      const cell = row.get(column) ?? [];
      cell.push(partOf(line, index, starts.at(i + 1)?.index));
      cells.add(cell);
      row.set(column, cell);
    }
  }
  return [...cells];
}
