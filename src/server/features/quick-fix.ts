import { type CodeAction, CodeActionKind } from 'vscode-languageserver';
import { printable } from '../../engine/text/printable';

/** A quick fix that runs a command. */
export function quickFix(label: string, command: string, ...args: unknown[]): CodeAction {
  const title = printable(label);
  return { title, kind: CodeActionKind.QuickFix, command: { title, command, arguments: args } };
}
