/** Between the protocol's URIs and ranges, and the workspace's files and offsets. */
import type { Position, Range } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import type { Document, Place } from '../engine/index/document';
import { cellsOf } from '../engine/text/cells';
import type { FileSystem } from '../platform/file-system';
import { realPath } from '../platform/paths';
import { CELL_SCHEME, EXTRACTED_SCHEME, EXTRACTED_SUFFIX, parseCellPath } from '../protocol/locations';

function parseStandIn(uri: string): { notebook: URI; cell: number } | undefined {
  if (!uri.startsWith(`${CELL_SCHEME}:`)) return undefined;
  const parsed = URI.parse(uri);
  const named = parseCellPath(parsed.path);
  return named && { notebook: parsed.with({ scheme: 'file', path: named.path }), cell: named.cell };
}

/** The number of the cell that a URI stands in for, if it does. */
export function cellOfStandIn(uri: string): number | undefined {
  return parseStandIn(uri)?.cell;
}

/** The real path of a file, or the URI itself for a document that is not on disk. */
export function fileOfUri(uri: string, fileSystem: FileSystem): string {
  if (uri.startsWith('file:')) return realPath(URI.parse(uri).fsPath, fileSystem);
  const standIn = parseStandIn(uri);
  if (standIn) return realPath(standIn.notebook.fsPath, fileSystem);
  if (!uri.startsWith(`${EXTRACTED_SCHEME}:`)) return uri;
  const pathWithSuffix = URI.parse(uri).with({ scheme: 'file' }).fsPath;
  return realPath(pathWithSuffix.slice(0, -EXTRACTED_SUFFIX.length), fileSystem);
}

/** The URI under which the extension shows the text of a Word or PDF file. */
export function extractedTextUri(file: URI): string {
  return file.with({ scheme: EXTRACTED_SCHEME, path: file.path + EXTRACTED_SUFFIX }).toString();
}

/** The engine counts lines and columns from 1, and the protocol from 0. */
function positionOf(document: Document, offset: number): Position {
  const { line, column } = document.positionAt(offset);
  return { line: line - 1, character: column - 1 };
}

/** The cell in which a place starts, if it is in a notebook. */
export function cellOf({ document, start }: Place): number | undefined {
  return document.positionAt(start).cell;
}

/** In a notebook, it is a range of the cell in which the place starts, and ends with that cell at the latest. */
export function rangeOf(place: Place): Range {
  const { document, start, end } = place;
  const cell = cellOf(place);
  const staysInCell = cell === undefined || cell === document.positionAt(end).cell;
  const rangeEnd = staysInCell ? end : cellsOf(document.text)[cell - 1].end;
  return { start: positionOf(document, start), end: positionOf(document, rangeEnd) };
}

export function isBefore(a: Position, b: Position): boolean {
  return a.line < b.line || (a.line === b.line && a.character < b.character);
}

/** Whether two ranges have some text in common. */
export function overlaps(a: Range, b: Range): boolean {
  return isBefore(a.start, b.end) && isBefore(b.start, a.end);
}

/** Whether two ranges overlap or meet. */
export function touches(a: Range, b: Range): boolean {
  return !isBefore(a.end, b.start) && !isBefore(b.end, a.start);
}
