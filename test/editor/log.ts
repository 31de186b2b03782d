/** Reads the extension's log as a user would, in the Output view. */
import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from './eventually';

/** Shows the log. The document that is returned grows with it for as long as it is in view. */
export async function showLog(): Promise<vscode.TextDocument> {
  await vscode.commands.executeCommand('duplens.showLog');
  return eventually(() => {
    const log = vscode.workspace.textDocuments.find(({ uri }) => uri.scheme === 'output' && /DupLens/.test(uri.path));
    assert.ok(log, 'The log is not shown.');
    return log;
  });
}
