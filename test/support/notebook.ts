/** Notebooks for the tests. A cell that is given as a string is Markdown. */

export type Cell = string | { code: string; output?: string };

const linesOf = (text: string) => text.split(/(?<=\n)/);

function cellJson(cell: Cell) {
  if (typeof cell === 'string') return { cell_type: 'markdown', metadata: {}, source: linesOf(cell) };
  const outputs = cell.output ? [{ output_type: 'stream', name: 'stdout', text: linesOf(cell.output) }] : [];
  return { cell_type: 'code', execution_count: null, metadata: {}, outputs, source: linesOf(cell.code) };
}

/** The file as Jupyter saves it. */
export function notebookOf(...cells: Cell[]) {
  return `${JSON.stringify({ cells: cells.map(cellJson), metadata: {}, nbformat: 4, nbformat_minor: 4 }, null, 1)}\n`;
}
