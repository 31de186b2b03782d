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

/** The units that a copy has lost and gained since it was accepted. It is the same for one edit to two variants. */
function editOf({ slot, paragraph, isEdited }: Claim): string {
  if (!isEdited) return '';
  const gained = new Map<number, number>();
  for (const unit of paragraph.wording.units) gained.set(unit, (gained.get(unit) ?? 0) + 1);
  for (const unit of slot.accepted.units) gained.set(unit, (gained.get(unit) ?? 0) - 1);
  return JSON.stringify([...gained].filter(([, count]) => count !== 0).sort((a, b) => a[0] - b[0]));
}

/** `lost` are the group's slots whose paragraph is gone. */
export function driftsIn(claims: readonly Claim[], lost: readonly Slot[]): Drift[] {
  if (lost.length === 0 && !claims.some(({ isEdited }) => isEdited)) return [];
  const edits = claims.map(editOf);
  const allEdited = !edits.includes('');
  return claims.flatMap(({ paragraph, slot }, i) => {
    const others = claims.filter((other, j) => other.paragraph.wording !== paragraph.wording && (edits[j] !== edits[i] || other.slot.accepted === slot.accepted));
    // Where every copy has changed, an edit that most of them have is the older one.
    const isEdited = edits[i] !== '' && !(allEdited && others.length > 0 && others.length * 2 < claims.length);
    const lostIn = others.length > 0 ? undefined : lost.at(0)?.path;
    return others.length > 0 || lostIn !== undefined ? { paragraph, isEdited, others: others.map((other) => other.paragraph), lostIn } : [];
  });
}
