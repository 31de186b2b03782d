/** Where the panel's texts come from. */
import { env, l10n, Uri, window, workspace } from 'vscode';
import type { PlainLocation } from '../../protocol/locations';
import { asText } from '../extracted-text';
import { toRange } from '../locations';
import { documentAt } from '../notebook-cells';
import { TrackedText } from './tracked-text';

/** The active editor's selection. If nothing is selected, it says what to do. */
export function selectedText(): TrackedText | undefined {
  const editor = window.activeTextEditor;
  if (editor && !editor.selection.isEmpty) return TrackedText.in(editor.document, editor.selection);
  void window.showInformationMessage(l10n.t('Select some text in an editor first.'));
  return undefined;
}

/** Each selection of the active editor that holds some text. */
export function allSelectedTexts(): TrackedText[] {
  const editor = window.activeTextEditor;
  if (!editor) return [];
  const filled = editor.selections.filter(({ isEmpty }) => !isEmpty);
  return filled.map((selection) => TrackedText.in(editor.document, selection));
}

/** If the clipboard holds no text, it says so. */
export async function clipboardText(): Promise<TrackedText | undefined> {
  const text = await env.clipboard.readText();
  if (text !== '') return TrackedText.plain(text, l10n.t('Clipboard'));
  void window.showInformationMessage(l10n.t('The clipboard holds no text.'));
  return undefined;
}

export async function textAt({ uri, range }: PlainLocation): Promise<TrackedText> {
  const document = await documentAt(Uri.parse(uri));
  return TrackedText.in(document, toRange(range));
}

export async function textOfFile(uri: Uri): Promise<TrackedText> {
  const document = await workspace.openTextDocument(asText(uri));
  return TrackedText.in(document);
}
