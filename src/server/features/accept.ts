/** Puts a group of duplicates in the baseline, and takes one out again. */
import * as l10n from '@vscode/l10n';
import { paragraphsOf } from '../../engine/findings/groups';
import { isUntitled } from '../../engine/index/document';
import { InputError } from '../../platform/errors';
import type { AcceptArguments, RestoreArguments } from '../../protocol/commands';
import type { Context } from '../context';
import { paragraphAt, underlinedAt } from '../look-up';

export async function accept(context: Context, [location, keepInSync]: AcceptArguments): Promise<void> {
  const { root, workspace } = await context.roots.ready(location.uri);
  if (!root.folder) throw new InputError(l10n.t('Open a folder first. Accepted duplicates are kept in a file there.'));
  context.documents.flush();
  const paragraph = paragraphAt(context, root, location);
  const hasOtherText = location.distinctText !== undefined && location.distinctText !== paragraph?.distinctText.key;
  // A copy that is kept in sync may have become too short to be a paragraph.
  const copy = paragraph ?? underlinedAt(context, location)?.outOfSyncCopy?.place;
  if (!copy || (paragraph && hasOtherText)) throw new InputError(l10n.t('The paragraph has changed. Try again.'));

  const group = paragraph && workspace.view.groupOf(paragraph);
  const copies = group ? [copy, ...paragraphsOf(group)] : [copy];
  const saved = copies.filter(({ document }) => !isUntitled(document.path));
  if (saved.length === 0) throw new InputError(l10n.t('Save the document first.'));
  const baseline = await workspace.openBaseline();
  baseline.accept(saved, keepInSync ?? undefined);
  context.refresh();
}

export async function restore({ roots, refresh }: Context, [rootUri, groupId]: RestoreArguments): Promise<void> {
  const { workspace } = await roots.ready(rootUri);
  const baseline = await workspace.openBaseline();
  baseline.restore(groupId);
  refresh();
}
