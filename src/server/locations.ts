/** Between the protocol's URIs and ranges, and the workspace's files and offsets. */
import type { Position, Range } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import type { Document, Place } from '../engine/index/document';
import type { FileSystem } from '../platform/file-system';
import { realPath } from '../platform/paths';
import { EXTRACTED_SCHEME, EXTRACTED_SUFFIX } from '../protocol/locations';

/** The real path of a file, or the URI itself for a document that is not on disk. */
export function fileOfUri(uri: string, fileSystem: FileSystem): string {
  if (uri.startsWith('file:')) return realPath(URI.parse(uri).fsPath, fileSystem);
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

export function rangeOf({ document, start, end }: Place): Range {
  return { start: positionOf(document, start), end: positionOf(document, end) };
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
