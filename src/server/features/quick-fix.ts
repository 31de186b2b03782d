import { type CodeAction, CodeActionKind, type WorkspaceEdit } from 'vscode-languageserver';
import { printable } from '../../engine/text/printable';

/** A quick fix that runs a command. */
export function quickFix(label: string, command: string, ...args: unknown[]): CodeAction {
  const title = printable(label);
  return { title, kind: CodeActionKind.QuickFix, command: { title, command, arguments: args } };
}

/** A quick fix that the client makes by itself, for one that the server may not ask to. */
export function quickEdit(label: string, edit: WorkspaceEdit): CodeAction {
  return { title: printable(label), kind: CodeActionKind.QuickFix, edit };
}
