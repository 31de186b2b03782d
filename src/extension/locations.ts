/** Between the protocol's plain ranges and the editor's own. */
import { Range, type TextDocumentShowOptions, Uri, window } from 'vscode';
import type { PlainLocation, PlainRange } from '../protocol/locations';

export function toRange({ start, end }: PlainRange): Range {
  return new Range(start.line, start.character, end.line, end.character);
}

export function toPlainRange({ start, end }: Range): PlainRange {
  return { start: { line: start.line, character: start.character }, end: { line: end.line, character: end.character } };
}

/** Opens a place with its text selected. */
export async function reveal({ uri, range }: PlainLocation, options: TextDocumentShowOptions = {}): Promise<void> {
  await window.showTextDocument(Uri.parse(uri), { selection: toRange(range), ...options });
}
