/** The nodes that stand for one copy. */
import { conflictsFirst, type Finding, leadingMatch } from '../../../engine/findings/finding';
import { messageOf, outOfSyncMessage } from '../../../reports/messages';
import { leafNodes, type Node, Rank, type RowContent } from './node';
import { placeParts } from './row-parts';
import type { ViewedRoot } from './viewed-root';

export function rowOfFinding(viewed: ViewedRoot, finding: Finding): RowContent {
  const match = leadingMatch(finding);
  return {
    type: 'copy',
    mark: match.conflicts ? 'conflict' : match.kind,
    ...placeParts(viewed, finding.paragraph, finding.place),
    description: messageOf(finding),
    counterpart: viewed.root.locationOf(match.paragraph),
  };
}

export function copyNodes(viewed: ViewedRoot, findings: readonly Finding[]): Node[] {
  return leafNodes(conflictsFirst(findings), (finding) => rowOfFinding(viewed, finding));
}

/** The copies that are kept in sync and do not agree. */
export function outOfSyncNodes(viewed: ViewedRoot): Node[] {
  const copies = viewed.workspace.outOfSync().filter(({ leftBehind }) => !leftBehind);
  return copies.map((copy, i) => ({
    id: `outOfSync ${i}`,
    rank: Rank.OutOfSync,
    row: () => ({
      type: 'copy',
      mark: 'outOfSync',
      ...placeParts(viewed, copy.place),
      description: outOfSyncMessage(copy),
      counterpart: copy.others.length > 0 ? viewed.root.locationOf(copy.others[0]) : undefined,
    }),
  }));
}
