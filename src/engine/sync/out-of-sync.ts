import type { MergeInput } from '../edits/merge';
import type { LackedEdit } from '../history/left-behind';
import type { Place } from '../index/document';
import { groupBy } from '../math/arrays';
import type { AcceptedCopy, RecognisedCopy } from './accepted-copy';
import { editKeyOf, lacksEdit, mergeOf } from './copy-edits';

/** So many edits of a group are held against every version. Any more are held against only so many versions. */
const MOST_COMPARED = 20;

/** A copy in a group that is kept in sync, which another copy does not agree with. */
export interface OutOfSyncCopy {
  /** A whole block. */
  place: Place;
  /** Whether this is the copy that was edited. */
  isEdited: boolean;
  /** The copies that are out of sync with it. */
  others: Place[];
  /** Where there are none: the file whose copy was removed. */
  lostIn: string | undefined;
  /** The edits of other copies that this one lacks, each once, as the merge that brings it here. */
  lacking: MergeInput[];
  /** This copy's own edit, as a merge into each copy that lacks it. */
  owed: MergeInput[];
  /** Set if no baseline but an earlier text shows it: the edit behind each of `others`. */
  leftBehind?: LackedEdit[];
}

/** Copies that were written alike and still are. The first stands for them all. */
interface Version {
  copies: RecognisedCopy[];
  edit: Edit | undefined;
  lacks: Edit[];
}

/** One edit, with the copies that have had just that. The first stands for them all. */
interface Edit {
  copies: RecognisedCopy[];
  lackedBy: Version[];
  /** How many copies those versions have. */
  staleCount: number;
}

function versionKeyOf({ accepted, place }: RecognisedCopy): string {
  const { document } = place;
  return JSON.stringify([accepted.source ?? accepted.key, document.format.name, document.source(place)]);
}

function versionsOf(copies: readonly RecognisedCopy[]): Version[] {
  const editsByKey = new Map<string, Edit>();
  return Array.from(groupBy(copies, versionKeyOf).values(), (alike) => {
    const key = editKeyOf(alike[0]);
    if (key === undefined) return { copies: alike, edit: undefined, lacks: [] };
    const edit = editsByKey.get(key) ?? { copies: [], lackedBy: [], staleCount: 0 };
    editsByKey.set(key, edit);
    for (const copy of alike) edit.copies.push(copy);
    return { copies: alike, edit, lacks: [] };
  });
}

function noteLackedEdits(versions: readonly Version[]): void {
  const edits = [...new Set(versions.flatMap(({ edit }) => edit ?? []))];
  for (const [i, edit] of edits.entries()) {
    const compared = i < MOST_COMPARED ? versions : versions.slice(0, MOST_COMPARED);
    for (const version of compared) {
      if (version.edit === edit || !lacksEdit(version.copies[0], edit.copies[0])) continue;
      version.lacks.push(edit);
      edit.lackedBy.push(version);
      edit.staleCount += version.copies.length;
    }
  }
}

/** The copies that lack a version's edit. */
function staleCopiesOf({ edit }: Version): RecognisedCopy[] {
  return edit?.lackedBy.flatMap(({ copies }) => copies) ?? [];
}

function othersOf(version: Version): Place[] {
  const others = new Set([...version.lacks.flatMap(({ copies }) => copies), ...staleCopiesOf(version)]);
  return Array.from(others, ({ place }) => place);
}

/** The long lists are made only when they are asked for: for every copy of a large group they would be its square. */
function describeCopies(version: Version, state: Pick<OutOfSyncCopy, 'isEdited' | 'lostIn'>): OutOfSyncCopy[] {
  let others: Place[] | undefined;
  return version.copies.map((copy) => ({
    place: copy.place,
    ...state,
    lacking: version.lacks.map((edit) => mergeOf(edit.copies[0], copy)),
    get others() {
      others ??= othersOf(version);
      return others;
    },
    get owed() {
      return staleCopiesOf(version).map((stale) => mergeOf(copy, stale));
    },
  }));
}

/** Those of one group's copies that are out of sync. `lost` are its accepted copies that are gone. */
export function outOfSyncIn(copies: readonly RecognisedCopy[], lost: readonly AcceptedCopy[]): OutOfSyncCopy[] {
  const versions = versionsOf(copies);
  noteLackedEdits(versions);
  const areAllEdited = versions.every(({ edit }) => edit !== undefined);
  return versions.flatMap((version) => {
    const { edit, lacks } = version;
    const owesEdit = edit !== undefined && edit.staleCount > 0;
    if (owesEdit || lacks.length > 0) {
      // Where every copy has changed and the edits clash, the one that most of them have is the older one.
      const hasOlderEdit = owesEdit && areAllEdited && lacks.length > 0 && edit.staleCount < copies.length / 2;
      return describeCopies(version, { isEdited: owesEdit && !hasOlderEdit, lostIn: undefined });
    }
    return lost.length > 0 ? describeCopies(version, { isEdited: edit !== undefined, lostIn: lost[0].path }) : [];
  });
}
