import * as l10n from '@vscode/l10n';
import { type CodeAction, CodeActionKind } from 'vscode-languageserver';
import type { Context } from '../context';
import { labelOf } from '../diagnostics';
import { findingsAt } from '../findings-at';

export function addCodeActions(context: Context): void {
  context.connection.onCodeAction(({ textDocument, range }): CodeAction[] =>
    findingsAt(context, textDocument.uri, range).flatMap(({ finding: { paragraph, matches }, root }) => {
      if (!context.options.hasCommands) return [];
      const title = l10n.t('Compare with {0} in the panel', labelOf(matches[0].place, paragraph));
      return { title, kind: CodeActionKind.QuickFix, command: { title, command: 'duplens.comparePlaces', arguments: [root.locationOf(paragraph), root.locationOf(matches[0].paragraph)] } };
    }),
  );
}
