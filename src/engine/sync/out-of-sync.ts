import { gapContents } from '../matching/gaps';
import type { Paragraph } from '../index/document';
import type { RecognisedCopy, AcceptedCopy } from './recognition';

/** A copy in a group that is kept in sync, which another copy no longer agrees with. */
export interface OutOfSyncCopy {
  paragraph: Paragraph;
  /** Whether this is the copy that was edited. */
  isEdited: boolean;
  /** The copies that are out of step with it. */
  others: Paragraph[];
  /** Where there are none: the file whose copy was rewritten or removed. */
  lostIn: string | undefined;
}

/** Two copies agree if they are the same, or differ just as they did when they were accepted. */
function agree(a: RecognisedCopy, b: RecognisedCopy): boolean {
  if (a.paragraph.distinctText === b.paragraph.distinctText || !(a.isEdited || b.isEdited)) return true;
  if (a.isEdited !== b.isEdited || a.slot.accepted.key === b.slot.accepted.key) return false;
  const [first, second] = a.slot.accepted.key < b.slot.accepted.key ? [a, b] : [b, a];
  return (
    gapContents(first.paragraph.distinctText.units, second.paragraph.distinctText.units).join(';') ===
    gapContents(first.slot.accepted.units, second.slot.accepted.units).join(';')
  );
}

/** `lost` are the group's slots whose paragraph is gone. */
export function outOfSyncIn(claims: readonly RecognisedCopy[], lost: readonly AcceptedCopy[]): OutOfSyncCopy[] {
  if (lost.length === 0 && !claims.some(({ isEdited }) => isEdited)) return [];
  const allEdited = claims.every(({ isEdited }) => isEdited);
  return claims.flatMap((claim) => {
    const others = claims.filter((other) => !agree(claim, other)).map(({ paragraph }) => paragraph);
    // Where every copy has changed, an edit that most of them have is the older one.
    const isEdited = claim.isEdited && !(allEdited && others.length > 0 && others.length * 2 < claims.length);
    const lostIn = others.length > 0 ? undefined : lost.at(0)?.path;
    return others.length > 0 || lostIn !== undefined ? { paragraph: claim.paragraph, isEdited, others, lostIn } : [];
  });
}
