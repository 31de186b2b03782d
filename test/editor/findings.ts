/** Reads what the extension has put in the editor. */
import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from './eventually';

export function diagnosticsOf(uri: vscode.Uri): vscode.Diagnostic[] {
  return vscode.languages
    .getDiagnostics(uri)
    .filter(({ source }) => source === 'DupLens')
    .sort((a, b) => a.range.start.compareTo(b.range.start));
}

/** Waits until a document has exactly these messages, in order, and returns its diagnostics. */
export function expectMessages(uri: vscode.Uri, expected: (string | RegExp)[]): Promise<vscode.Diagnostic[]> {
  return eventually(() => {
    const diagnostics = diagnosticsOf(uri);
    const messages = diagnostics.map(({ message }, index) => {
      const pattern = expected[index];
      return pattern instanceof RegExp && pattern.test(message) ? pattern : message;
    });
    assert.deepEqual(messages, expected);
    return diagnostics;
  });
}

/** Start line and character, then end line and character, all from 0. */
export function corners({ start, end }: vscode.Range): number[] {
  return [start.line, start.character, end.line, end.character];
}
