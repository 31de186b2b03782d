/** How the server and the extension name a place in a document. */

/** A Word or PDF file's text has the file's URI with this scheme, and this suffix after its path. */
export const EXTRACTED_SCHEME = 'duplens-text';
export const EXTRACTED_SUFFIX = '.txt';

/** Only the editor can name a cell, once it has opened the notebook. Until then, a URI of this scheme stands in. */
export const CELL_SCHEME = 'duplens-cell';
const CELL_PATH = /^(?<path>.+) #(?<cell>\d+)$/s;

/** The path of a stand-in, which the editor shows as a name. Cells count from 1. */
export function cellPath(notebookPath: string, cell: number): string {
  return `${notebookPath} #${cell}`;
}

export function parseCellPath(text: string): { path: string; cell: number } | undefined {
  const parts = CELL_PATH.exec(text)?.groups;
  return parts && { path: parts.path, cell: Number(parts.cell) };
}

/** As in the Language Server Protocol: lines and characters count from 0. */
export interface PlainRange {
  start: { line: number; character: number };
  end: { line: number; character: number };
}

export interface PlainLocation {
  uri: string;
  range: PlainRange;
  /** A hash of the paragraph that was there, by which a command can tell that the text has moved since. */
  distinctText?: number;
  /** The id of the section that stands there, for a command that is to take all of it. */
  section?: string;
}
