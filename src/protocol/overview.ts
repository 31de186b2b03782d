/** The rows of the Duplicates view. */
import type { MatchKind } from '../engine/matching/verifier';
import type { PlainLocation } from './messages';

/** Client to server: the rows under one row, or at the top. Answers with `Rows`. */
export const OVERVIEW_REQUEST = 'duplens/overview';

export type Filter = MatchKind | 'conflict';

export interface OverviewParams {
  by: 'group' | 'file';
  /** A finding is listed if it has one of these. */
  filters: Filter[];
  /** The id of a row. */
  parent?: string;
  limit: number;
}

export interface Row {
  /** The same from one scan to the next, as far as the row itself is. */
  id: string;
  type: 'group' | 'copy' | 'file' | 'nearCopies' | 'acceptedGroups' | 'accepted' | 'skippedFiles' | 'skipped';
  label: string;
  description: string;
  tooltip?: string;
  /** For a group or a copy. */
  mark?: Filter | 'outOfSync';
  location?: PlainLocation;
  /** What a copy is compared with. */
  counterpart?: PlainLocation;
  /** For an accepted group: the arguments that restore it. */
  accepted?: [rootUri: string, id: string];
  hasChildren: boolean;
}

export interface Rows {
  rows: Row[];
  /** How many more there are than the limit. */
  more: number;
}
