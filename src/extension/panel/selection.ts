import { l10n, window } from 'vscode';
import { TrackedText } from './tracked-text';

/** The active editor's selection. With no editor, it says what to do. */
export function selectedText(): TrackedText | undefined {
  const editor = window.activeTextEditor;
  if (editor) return TrackedText.in(editor.document, editor.selection);
  void window.showInformationMessage(l10n.t('Select some text in an editor first.'));
  return undefined;
}
