/** Asks the built language server for its quick fixes, and carries them out without changing a file. */
import type { CodeAction, Position, TextDocumentEdit } from 'vscode-languageserver';
import { Client } from '../support/client';
import { TEXT_ABILITIES } from '../support/language-client';

export interface QuickFix {
  title: string;
  changes: TextDocumentEdit[];
  warnings: string[];
}

/** Starts a server on a folder, and returns a function that tries each quick fix at a position. */
export async function startFixing(folder: string, fileCount: number) {
  const workspace = { configuration: true, applyEdit: true, workspaceEdit: { documentChanges: true } };
  const textDocument = { codeAction: { ...TEXT_ABILITIES.codeAction, disabledSupport: true } };
  const client = await Client.start([folder], { reworded: false }, { capabilities: { workspace, textDocument } });
  const { connection } = client;
  const fixes: QuickFix[] = [];
  connection.onRequest('workspace/applyEdit', ({ edit }) => {
    fixes.at(-1)!.changes.push(...edit.documentChanges);
    return { applied: true };
  });
  connection.onRequest('window/showMessageRequest', () => null);
  connection.onNotification('window/showMessage', ({ message }) => {
    fixes.at(-1)!.warnings.push(message);
  });
  await client.expectStatus({ files: fileCount });

  return async (path: string, position: Position) => {
    const actions = await connection.sendRequest<CodeAction[]>('textDocument/codeAction', {
      textDocument: { uri: client.uri(path) },
      range: { start: position, end: position },
      context: { diagnostics: [] },
    });
    // Accepting and ignoring would hide the findings that are still to be tried.
    for (const { title, command, disabled } of actions.filter((action) => !/^(?:Accept|Ignore)/.test(action.title))) {
      fixes.push({ title, changes: [], warnings: disabled ? [disabled.reason] : [] });
      if (command) await connection.sendRequest('workspace/executeCommand', command);
    }
    return fixes.splice(0);
  };
}
