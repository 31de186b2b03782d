import type { Row } from '../../../protocol/overview';

/** Lower comes first, across roots. */
export const Rank = { OutOfSync: 0, Conflict: 1, Commit: 2, NearCopies: 3, Other: 4, Section: 5 };

export type RowContent = Omit<Row, 'id' | 'hasChildren'>;

/** A node of the Duplicates view. Its row and its children are made only when they are shown. */
export interface Node {
  /** Unique among its siblings. */
  id: string;
  rank: number;
  row(): RowContent;
  children?: () => Node[];
}
