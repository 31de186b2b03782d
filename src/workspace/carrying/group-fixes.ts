/** What it means to fix a group that the user names. */
import * as l10n from '@vscode/l10n';
import type { MergeInput } from '../../engine/edits/merge';
import { membersOf, originalOf } from '../../engine/findings/groups';
import type { Paragraph } from '../../engine/index/document';
import { InputError } from '../../platform/errors';
import type { NamedGroup } from '../named-groups';
import type { Workspace } from '../workspace';
import type { BlockSet } from './block-set';

export interface GroupFix {
  /** The copies that are kept in sync, and so take one another's edits. */
  synced: Paragraph[];
  /** In any other group, what makes its copies match one of them. */
  merges: MergeInput[];
  /** The paragraphs that are neither. */
  passedOver: Paragraph[];
}

/** The original first. A rewording, or a paragraph that only shares a passage, is not a copy of the whole. */
function wholeCopiesOf({ group, paragraphs }: NamedGroup): Paragraph[] {
  if (!group) return paragraphs.slice(0, 1);
  const members = membersOf(group).filter(({ kind }) => kind === 'identical' || kind === 'edited');
  return [originalOf(group), ...members.map(({ paragraph }) => paragraph)];
}

function sourceAmong(copies: readonly Paragraph[], sources: BlockSet, id: string): Paragraph {
  const named = copies.filter((copy) => sources.has(copy));
  if (named.length === 0)
    throw new InputError(l10n.t('--from names no identical or edited copy of the group {0}.', id));
  const texts = new Set(named.map((copy) => copy.document.source(copy)));
  if (texts.size > 1)
    throw new InputError(l10n.t('--from names several copies of the group {0}. Add a line: PATH:LINE.', id));
  return named[0];
}

/** Copies are made to match the one among `sources`, or by default the group's original. */
export function fixOfGroup(named: NamedGroup, { baseline }: Workspace, sources: BlockSet | undefined): GroupFix {
  const allBut = (copies: readonly Paragraph[]): Paragraph[] =>
    named.paragraphs.filter((paragraph) => !copies.includes(paragraph));
  const synced = named.paragraphs.filter((paragraph) => baseline?.syncedGroupOf(paragraph) !== undefined);
  if (synced.length > 0) return { synced, merges: [], passedOver: allBut(synced) };

  const copies = wholeCopiesOf(named);
  const changed = sources ? sourceAmong(copies, sources, named.id) : copies[0];
  // Identical copies may differ in markup and addresses. Those are overwritten only from a copy that the user chose.
  const isStale = (copy: Paragraph): boolean =>
    sources ? copy !== changed : copy.distinctText !== changed.distinctText;
  return { synced, merges: copies.filter(isStale).map((stale) => ({ changed, stale })), passedOver: allBut(copies) };
}
