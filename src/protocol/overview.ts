/** The rows of the Duplicates view. */
import type { MatchKind } from '../engine/matching/verifier';
import type { ExtractArguments, RestoreArguments } from './commands';
import type { PlainLocation, PlainRange } from './locations';

export type Filter = MatchKind | 'conflict';

/** How the user has arranged the view. */
export interface Arrangement {
  by: 'group' | 'file';
  /** A finding is listed if it has one of these. */
  filters: Filter[];
}

export interface OverviewParams extends Arrangement {
  /** The id of a row. */
  parent?: string;
  limit: number;
}

export interface Row {
  /** The same from one scan to the next, as far as the row itself is. */
  id: string;
  type:
    | 'layoutNote'
    | 'setAsidePath'
    | 'changeLayout'
    | 'commit'
    | 'leftBehind'
    | 'moreCommits'
    | 'moreConflicts'
    | 'translations'
    | 'translation'
    | 'lagDetail'
    | 'section'
    | 'sectionPlace'
    | 'rewordings'
    | 'translatedGroups'
    | 'frames'
    | 'group'
    | 'copy'
    | 'file'
    | 'nearCopies'
    | 'acceptedGroups'
    | 'accepted'
    | 'skippedFiles'
    | 'skipped'
    | 'enableMeaning';
  label: string;
  description: string;
  tooltip?: string;
  /** For a commit, a group or a copy. */
  mark?: Filter | 'outOfSync' | 'leftBehind';
  location?: PlainLocation;
  /** The part of the location to select when the row is chosen, if not all of it. */
  selection?: PlainRange;
  /** What a copy is compared with. */
  counterpart?: PlainLocation;
  /** For an accepted group: the arguments that restore it. */
  accepted?: RestoreArguments;
  /** For a section or a group of copies: the arguments that move it to a shared snippet. */
  extraction?: ExtractArguments;
  hasChildren: boolean;
  /** Whether its children are in sight from the start. */
  isExpanded?: boolean;
}

export interface Rows {
  rows: Row[];
  /** How many more there are than the limit. */
  more: number;
}
