import { type CodeAction, CodeActionKind } from 'vscode-languageserver';

/** A quick fix that runs a command. */
export function quickFix(title: string, command: string, ...args: unknown[]): CodeAction {
  return { title, kind: CodeActionKind.QuickFix, command: { title, command, arguments: args } };
}
