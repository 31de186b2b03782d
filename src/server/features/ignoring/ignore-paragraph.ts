import * as l10n from '@vscode/l10n';
import type { Location, WorkspaceEdit } from 'vscode-languageserver';
import { ignoringEditAt } from '../../../engine/ignoring/ignoring-edit';
import { InputError } from '../../../platform/errors';
import type { Context } from '../../context';
import { rangeOf } from '../../locations';
import { type Underlined, underlinedAt } from '../../look-up';
import { showNotice } from '../../messages';
import { applyEdit } from '../fixes/file-edits';

/** The edit that puts a comment before the underlined paragraph of an open document, if one can stand there. */
export function commentEditFor({ client, documents }: Context, underlined: Underlined): WorkspaceEdit | undefined {
  const { root, workspace, finding, outOfSyncCopy } = underlined;
  const place = (outOfSyncCopy ?? finding)?.place;
  if (!place) return undefined;
  const { document } = place;
  const file = workspace.fileOf(document.path);
  const open = documents.of(file);
  // The index has the saved text of a misread file, and its offsets do not fit the editor's.
  if (!open || root.misreadFiles.encodingOf(file)) return undefined;
  const edit = ignoringEditAt(place);
  if (!edit) return undefined;

  const { uri, version } = open;
  const edits = [{ range: rangeOf({ document, ...edit }), newText: edit.text }];
  const takesVersions = client.workspace?.workspaceEdit?.documentChanges;
  return takesVersions
    ? { documentChanges: [{ textDocument: { uri, version }, edits }] }
    : { changes: { [uri]: edits } };
}

export async function ignoreParagraph(context: Context, location: Location): Promise<void> {
  const { connection } = context;
  const underlined = underlinedAt(context, location);
  const edit = underlined && commentEditFor(context, underlined);
  if (!edit) throw new InputError(l10n.t('The paragraph has changed. Try again.'));
  const { applied } = await applyEdit(context, { label: l10n.t('Ignore this paragraph'), edit });
  if (!applied) throw new InputError(l10n.t('The editor did not make the edit.'));
  showNotice(connection, l10n.t('Added a comment, so that this paragraph is ignored.'));
}
