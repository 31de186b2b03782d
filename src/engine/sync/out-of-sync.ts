import { plainText } from '../formats/plain-text';
import type { MergeInput } from '../edits/merge';
import type { Place } from '../index/document';
import { gapContents } from '../matching/gaps';
import type { AcceptedCopy, RecognisedCopy } from './accepted-copy';

/** A copy in a group that is kept in sync, which another copy does not agree with. */
export interface OutOfSyncCopy {
  /** A whole block. */
  place: Place;
  /** Whether this is the copy that was edited. */
  isEdited: boolean;
  /** The copies that are out of sync with it. */
  others: Place[];
  /** Where there are none: the file whose copy was rewritten or removed. */
  lostIn: string | undefined;
  /** The edits of other copies that this one lacks, each as the merge that brings it here. */
  lacking: MergeInput[];
  /** This copy's own edit, as a merge into each copy that lacks it. */
  owed: MergeInput[];
}

function differencesBetween(a: Int32Array, b: Int32Array): string {
  return gapContents(a, b).join(';');
}

function differAsAccepted(a: RecognisedCopy, b: RecognisedCopy): boolean {
  const present = differencesBetween(a.paragraph.distinctText.units, b.paragraph.distinctText.units);
  return present === differencesBetween(a.accepted.units, b.accepted.units);
}

/** Two copies agree if they are the same, or differ just as they did when they were accepted. */
function agree(a: RecognisedCopy, b: RecognisedCopy): boolean {
  if (a.paragraph.distinctText === b.paragraph.distinctText) return true;
  if (!a.isEdited && !b.isEdited) return true;
  if (a.isEdited !== b.isEdited || a.accepted.key === b.accepted.key) return false;
  // An alignment depends on which text comes first, and both copies must get one answer.
  return a.accepted.key < b.accepted.key ? differAsAccepted(a, b) : differAsAccepted(b, a);
}

function mergeOf(edited: RecognisedCopy, stale: RecognisedCopy): MergeInput {
  const earlier = {
    source: edited.accepted.text,
    document: { path: edited.accepted.path, text: '', format: plainText },
  };
  return { earlier, changed: edited.paragraph, stale: stale.paragraph };
}

/** Those of one group's copies that are out of sync. `lost` are its accepted copies whose paragraph is gone. */
export function outOfSyncIn(copies: readonly RecognisedCopy[], lost: readonly AcceptedCopy[]): OutOfSyncCopy[] {
  if (lost.length === 0 && !copies.some(({ isEdited }) => isEdited)) return [];
  const areAllEdited = copies.every(({ isEdited }) => isEdited);
  const outOfSync: OutOfSyncCopy[] = [];
  for (const copy of copies) {
    const { paragraph, isEdited } = copy;
    const disagreeing = copies.filter((other) => !agree(copy, other));
    const others = disagreeing.map((other) => other.paragraph);
    const lacking = disagreeing.filter((other) => other.isEdited).map((other) => mergeOf(other, copy));
    const owed = isEdited ? disagreeing.map((other) => mergeOf(copy, other)) : [];
    const merges = { place: paragraph, others, lacking, owed };
    if (others.length > 0) {
      // Where every copy has changed, an edit that most of them have is the older one.
      const hasOlderEdit = areAllEdited && others.length < copies.length / 2;
      outOfSync.push({ ...merges, isEdited: isEdited && !hasOlderEdit, lostIn: undefined });
    } else if (lost.length > 0) {
      outOfSync.push({ ...merges, isEdited, lostIn: lost[0].path });
    }
  }
  return outOfSync;
}
