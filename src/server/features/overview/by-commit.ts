/** The copies that were left behind, under the commit that left them. */
import * as l10n from '@vscode/l10n';
import type { LackedEdit } from '../../../engine/history/left-behind';
import { leadingDifference } from '../../../engine/history/weight';
import { clip } from '../../../engine/matching/abridge';
import { groupBy } from '../../../engine/math/arrays';
import { lackedEditsOf } from '../../../engine/sync/left-behind-copies';
import { lackedEditMessage } from '../../../reports/left-behind-messages';
import { labelOf } from '../../../reports/messages';
import { outdatedWords } from '../../differing-words';
import { folded, leafNodes, type Node, Rank, type RowContent } from './node';
import { contrasted } from './row-parts';
import type { ViewedRoot } from './viewed-root';

/** In characters. */
const LONGEST_QUOTE = 40;
const MOST_UNFOLDED_COMMITS = 3;
/** A commit with more copies than this would push the other rows out of sight. */
const MOST_EXPANDED_COPIES = 3;

function describeDifference({ differences }: LackedEdit): string {
  const { own, changed } = leadingDifference(differences);
  if (own === '') return l10n.t('lacks “{0}”', clip(changed, LONGEST_QUOTE));
  if (changed === '') return l10n.t('still says “{0}”', clip(own, LONGEST_QUOTE));
  return contrasted(own, changed, LONGEST_QUOTE).join(' → ');
}

function rowOfEdit(viewed: ViewedRoot, edit: LackedEdit): RowContent {
  const { stale, changed } = edit.merge;
  const { root } = viewed;
  return {
    type: 'leftBehind',
    label: viewed.shortLabelOf(stale),
    description: describeDifference(edit),
    tooltip: `${stale.document.path}\n${lackedEditMessage(edit, labelOf(changed))}`,
    location: root.locationOf(stale),
    selection: root.locationOf(outdatedWords(edit)).range,
    counterpart: root.locationOf(changed),
  };
}

function commitNode(viewed: ViewedRoot, edits: readonly LackedEdit[]): Node {
  const [{ commit, weight }] = edits;
  const isPolish = commit !== undefined && weight !== 'substance';
  return {
    id: `commit ${commit?.id ?? ''}`,
    // Conflicts are few, and would be out of sight below a long history.
    rank: commit ? Rank.Commit : Rank.OutOfSync,
    row: () => ({
      type: 'commit',
      mark: isPolish ? undefined : 'leftBehind',
      isExpanded: !commit || (!isPolish && edits.length <= MOST_EXPANDED_COPIES),
      label: commit?.date ?? l10n.t('Your edits'),
      description: commit?.subject ?? '',
      tooltip: l10n.t('Copies left behind: {0}', edits.length),
    }),
    children: () => leafNodes(edits, (edit) => rowOfEdit(viewed, edit)),
  };
}

/** The edits that are not committed come first, and then the commits that change a fact. */
export function nodesByCommit(viewed: ViewedRoot): Node[] {
  const byCommit = groupBy(lackedEditsOf(viewed.workspace.outOfSync()), ({ commit }) => commit?.id);
  const nodes = Array.from(byCommit.values(), (edits) => commitNode(viewed, edits));
  return folded(nodes, MOST_UNFOLDED_COMMITS, (count) => ({
    type: 'moreCommits',
    label: l10n.t('{0} more commits left copies behind', count),
    description: '',
  }));
}
