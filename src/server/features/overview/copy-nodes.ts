/** The nodes that stand for one copy. */
import { type Finding, leadingMatch } from '../../../engine/findings/finding';
import { messageOf, outOfSyncMessage } from '../../../reports/messages';
import type { Workspace } from '../../../workspace/workspace';
import type { Root } from '../../roots/root';
import { type Node, Rank, type RowContent } from './node';
import { placeParts } from './row-parts';

export function rowOfFinding(root: Root, finding: Finding): RowContent {
  const match = leadingMatch(finding);
  return {
    type: 'copy',
    mark: match.conflicts ? 'conflict' : match.kind,
    ...placeParts(root, finding.paragraph, finding.place),
    description: messageOf(finding),
    counterpart: root.locationOf(match.paragraph),
  };
}

/** A node with no children for each item, in their order. */
export function leafNodes<Item>(items: readonly Item[], rowOf: (item: Item) => RowContent): Node[] {
  return items.map((item, i) => ({ id: String(i), rank: Rank.Other, row: () => rowOf(item) }));
}

/** The copies that are kept in sync and do not agree. */
export function outOfSyncNodes(root: Root, workspace: Workspace): Node[] {
  const copies = workspace.outOfSync().filter(({ leftBehind }) => !leftBehind);
  return copies.map((copy, i) => ({
    id: `outOfSync ${i}`,
    rank: Rank.OutOfSync,
    row: () => ({
      type: 'copy',
      mark: 'outOfSync',
      ...placeParts(root, copy.place),
      description: outOfSyncMessage(copy),
      counterpart: copy.others.length > 0 ? root.locationOf(copy.others[0]) : undefined,
    }),
  }));
}
