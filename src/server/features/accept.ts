/** Puts a group of duplicates, a section or a meant difference in the baseline, and takes a group out again. */
import * as l10n from '@vscode/l10n';
import { paragraphsOf } from '../../engine/findings/groups';
import type { LackedEdit } from '../../engine/history/left-behind';
import { isUntitled, type Place } from '../../engine/index/document';
import { acceptableCopiesOf, sectionsOf } from '../../engine/sections/sections';
import { InputError } from '../../platform/errors';
import type { AcceptArguments, AcceptDifferenceArguments, RestoreArguments } from '../../protocol/commands';
import type { PlainLocation } from '../../protocol/locations';
import type { Workspace } from '../../workspace/workspace';
import { sharesText } from '../competing-findings';
import type { Context } from '../context';
import { paragraphAt, underlinedAt } from '../look-up';
import { showNotice } from '../messages';
import type { ReadyRoot } from '../roots/roots';

function describeAccepted(workspace: Workspace, keepInSync: boolean): string {
  const file = workspace.pathOf(workspace.config.baselineFile);
  return keepInSync
    ? l10n.t('Accepted, and kept in sync from here on. This is saved in {0}.', file)
    : l10n.t('Accepted. This is saved in {0}.', file);
}

/** The copy at a location, with the rest of its group. */
function groupAt(context: Context, { root, workspace }: ReadyRoot, location: PlainLocation): Place[] {
  const paragraph = paragraphAt(context, root, location);
  const hasOtherText = location.distinctText !== undefined && location.distinctText !== paragraph?.distinctText.key;
  // A copy that is kept in sync may have become too short to be a paragraph.
  const copy = paragraph ?? underlinedAt(context, location)?.outOfSyncCopy?.place;
  if (!copy || (paragraph && hasOtherText)) throw new InputError(l10n.t('The paragraph has changed. Try again.'));
  const group = paragraph && workspace.view.groupOf(paragraph);
  return group ? [copy, ...paragraphsOf(group)] : [copy];
}

function copiesInSection(workspace: Workspace, id: string): Place[][] {
  const section = sectionsOf(workspace).find((each) => each.id === id);
  if (!section) throw new InputError(l10n.t('The list has changed. Try again.'));
  return acceptableCopiesOf(workspace, section);
}

export async function accept(context: Context, [location, keepInSync]: AcceptArguments): Promise<void> {
  const ready = await context.roots.ready(location.uri);
  const { root, workspace } = ready;
  if (!root.folder) throw new InputError(l10n.t('Open a folder first. Accepted duplicates are kept in a file there.'));
  context.documents.flush();
  const { section } = location;
  const copyGroups = section === undefined ? [groupAt(context, ready, location)] : copiesInSection(workspace, section);
  const savedGroups = copyGroups
    .map((copies) => copies.filter(({ document }) => !isUntitled(document.path)))
    .filter((copies) => copies.length > 0);
  if (savedGroups.length === 0) throw new InputError(l10n.t('Save the document first.'));
  const baseline = await workspace.openBaseline();
  baseline.acceptGroups(savedGroups, keepInSync ?? undefined);
  showNotice(context.connection, describeAccepted(workspace, keepInSync === true));
  context.refresh();
}

/** The paragraphs on the two sides of an edit that contradict each other. */
function conflictingParagraphsOf(workspace: Workspace, { merge: { stale, changed } }: LackedEdit): Place[] {
  const findings = workspace.findings(stale.document.path).filter(({ paragraph }) => sharesText(paragraph, stale));
  return findings.flatMap(({ paragraph, matches }) =>
    matches
      .filter((match) => match.conflicts && sharesText(match.paragraph, changed))
      .flatMap((match) => [paragraph, match.paragraph]),
  );
}

export async function acceptDifference(context: Context, [location]: AcceptDifferenceArguments): Promise<void> {
  const { root, workspace } = await context.roots.ready(location.uri);
  if (!root.folder) throw new InputError(l10n.t('Open a folder first. Accepted duplicates are kept in a file there.'));
  const baseline = await workspace.openBaseline();
  const { start } = location.range;
  const edits = underlinedAt(context, { ...location, range: { start, end: start } })?.outOfSyncCopy?.leftBehind;
  if (!edits) throw new InputError(l10n.t('The paragraph has changed. Try again.'));

  // Otherwise the same difference would come back at once as a conflict.
  const conflicting = new Set(edits.flatMap((edit) => conflictingParagraphsOf(workspace, edit)));
  baseline.acceptDifferences(edits);
  if (conflicting.size > 0) baseline.accept([...conflicting]);
  showNotice(context.connection, describeAccepted(workspace, false));
  context.refresh();
}

export async function restore({ roots, refresh }: Context, [rootUri, groupId]: RestoreArguments): Promise<void> {
  const { workspace } = await roots.ready(rootUri);
  const baseline = await workspace.openBaseline();
  baseline.restore(groupId);
  refresh();
}
