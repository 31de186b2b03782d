import type { Row } from '../../../protocol/overview';

/** Lower comes first, across roots. */
export const Rank = { SetAside: 0, OutOfSync: 1, Conflict: 2, Commit: 3, Translations: 4, Other: 5, Footer: 6 };

export type RowContent = Omit<Row, 'id' | 'hasChildren'>;

/** A node of the Duplicates view. Its row and its children are made only when they are shown. */
export interface Node {
  /** Unique among its siblings. */
  id: string;
  rank: number;
  row(): RowContent;
  children?: () => Node[];
}

/** A node with no children for each item, in their order. */
export function leafNodes<Item>(items: readonly Item[], rowOf: (item: Item) => RowContent): Node[] {
  return items.map((item, i) => ({ id: String(i), rank: Rank.Other, row: () => rowOf(item) }));
}

/** A node that only holds others, or none if there are no others. */
export function parentNodes(rank: number, row: RowContent, children: Node[]): Node[] {
  if (children.length === 0) return [];
  return [{ id: row.type, rank, row: () => row, children: () => children }];
}

/** The first few of some nodes, and one that holds the rest, so that what follows a long list is still in sight. */
export function folded(nodes: Node[], mostShown: number, rowOfRest: (count: number) => RowContent): Node[] {
  // To fold a single row would save no room.
  if (nodes.length <= mostShown + 1) return nodes;
  const rest = nodes.slice(mostShown);
  return [...nodes.slice(0, mostShown), ...parentNodes(rest[0].rank, rowOfRest(rest.length), rest)];
}
