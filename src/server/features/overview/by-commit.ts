/** The copies that were left behind, under the commit that left them. */
import * as l10n from '@vscode/l10n';
import type { LackedEdit } from '../../../engine/history/left-behind';
import { leadingDifference } from '../../../engine/history/weight';
import { clip } from '../../../engine/matching/abridge';
import { groupBy } from '../../../engine/math/arrays';
import { lackedEditsOf } from '../../../engine/sync/left-behind-copies';
import { lackedEditMessage } from '../../../reports/left-behind-messages';
import { labelOf } from '../../../reports/messages';
import type { Workspace } from '../../../workspace/workspace';
import { outdatedWords } from '../../differing-words';
import type { Root } from '../../roots/root';
import { leafNodes } from './copy-nodes';
import { type Node, Rank, type RowContent } from './node';

/** In characters. */
const LONGEST_QUOTE = 40;

function describeDifference({ differences }: LackedEdit): string {
  const { own, changed } = leadingDifference(differences);
  if (own === '') return l10n.t('lacks “{0}”', clip(changed, LONGEST_QUOTE));
  if (changed === '') return l10n.t('still says “{0}”', clip(own, LONGEST_QUOTE));
  return `${clip(own, LONGEST_QUOTE)} → ${clip(changed, LONGEST_QUOTE)}`;
}

function rowOfEdit(root: Root, edit: LackedEdit): RowContent {
  const { stale, changed } = edit.merge;
  return {
    type: 'leftBehind',
    label: labelOf(stale, stale),
    description: describeDifference(edit),
    tooltip: `${stale.document.path}\n${lackedEditMessage(edit, labelOf(changed))}`,
    location: root.locationOf(stale),
    selection: root.locationOf(outdatedWords(edit)).range,
    counterpart: root.locationOf(changed),
  };
}

function commitNode(root: Root, edits: readonly LackedEdit[]): Node {
  const [{ commit, weight }] = edits;
  const isPolish = commit !== undefined && weight !== 'substance';
  return {
    id: `commit ${commit?.id ?? ''}`,
    // Conflicts are few, and would be out of sight below a long history.
    rank: commit ? Rank.Commit : Rank.OutOfSync,
    row: () => ({
      type: 'commit',
      mark: isPolish ? undefined : 'leftBehind',
      label: commit?.date ?? l10n.t('Your edits'),
      description: commit?.subject ?? '',
      tooltip: l10n.t('Copies left behind: {0}', edits.length),
    }),
    children: () => leafNodes(edits, (edit) => rowOfEdit(root, edit)),
  };
}

/** The edits that are not committed come first, and then the commits that change a fact. */
export function nodesByCommit(root: Root, workspace: Workspace): Node[] {
  const byCommit = groupBy(lackedEditsOf(workspace.outOfSync()), ({ commit }) => commit?.id);
  return Array.from(byCommit.values(), (edits) => commitNode(root, edits));
}
