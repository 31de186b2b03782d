import type { Paragraph } from '../../engine/duplicates/document';
import type { Claim, Slot } from './claims';

/** A copy in a group that is kept in sync, which another copy no longer agrees with. */
export interface Drift {
  paragraph: Paragraph;
  /** Whether this is the copy that was edited. */
  isEdited: boolean;
  /** The copies that are out of step with it. */
  others: Paragraph[];
  /** Where there are none: the file whose copy was rewritten or removed. */
  lostIn: string | undefined;
}

/** `lost` are the group's slots whose file is there and whose paragraph is not. */
export function driftsIn(claims: readonly Claim[], lost: readonly Slot[]): Drift[] {
  if (lost.length === 0 && !claims.some(({ isEdited }) => isEdited)) return [];
  return claims.flatMap(({ paragraph, isEdited, slot }) => {
    const others = claims.filter((other) => other.paragraph.wording !== paragraph.wording && (other.isEdited !== isEdited || other.slot.accepted === slot.accepted));
    const lostIn = others.length > 0 ? undefined : lost.at(0)?.path;
    return others.length > 0 || lostIn !== undefined ? { paragraph, isEdited, others: others.map((other) => other.paragraph), lostIn } : [];
  });
}
