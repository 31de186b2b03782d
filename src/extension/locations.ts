/** Between the protocol's plain ranges and the editor's own. */
import { l10n, Range, type TextDocumentShowOptions, Uri } from 'vscode';
import type { PlainLocation, PlainRange } from '../protocol/locations';
import { showPlace } from './notebook-cells';

export function toRange({ start, end }: PlainRange): Range {
  return new Range(start.line, start.character, end.line, end.character);
}

export function toPlainRange({ start, end }: Range): PlainRange {
  return { start: { line: start.line, character: start.character }, end: { line: end.line, character: end.character } };
}

/** `line` counts from 0, as the editor's do. */
export function nameOfLine(file: string, cell: number | undefined, line: number): string {
  return cell === undefined ? `${file}:${line + 1}` : l10n.t('{0} cell {1}:{2}', file, cell, line + 1);
}

/** Opens a place with its text selected. */
export async function reveal({ uri, range }: PlainLocation, options: TextDocumentShowOptions = {}): Promise<void> {
  await showPlace(Uri.parse(uri), { selection: toRange(range), ...options });
}
