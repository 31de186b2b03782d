/** Chooses the edit that each copy which was left behind is to take. */
import type { Difference, MergeInput } from '../../engine/edits/merge';
import { mergeOf } from '../../engine/edits/plan';
import type { LackedEdit } from '../../engine/history/left-behind';
import type { OutOfSyncCopy } from '../../engine/sync/out-of-sync';
import { overlap } from '../../engine/text/span';
import { type BlockSet, keyOfBlock } from './block-set';
import type { ChosenMerge } from './drafted-edits';

/** Two former copies that changed the same words, each its own way. */
export interface Dispute {
  input: MergeInput;
  differences: Difference[];
}

export interface CatchingUp {
  merges: ChosenMerge[];
  disputes: Dispute[];
}

function areAtOnePlace(a: Difference, b: Difference): boolean {
  return a.span.start === b.span.start || overlap(a.span, b.span);
}

/** One edit reads differently in two formats, or in two folders if it has a relative address. */
function haveSameResult(a: LackedEdit, b: LackedEdit): boolean {
  return JSON.stringify(mergeOf(a.merge).result()) === JSON.stringify(mergeOf(b.merge).result());
}

function disputeBetween(first: LackedEdit, other: LackedEdit): Dispute | undefined {
  const { changed } = first.merge;
  const differences = first.differences.flatMap((difference) =>
    other.differences
      .filter((rival) => areAtOnePlace(difference, rival) && rival.changed !== difference.changed)
      .map((rival) => ({ span: other.merge.changed, own: rival.changed, changed: difference.changed })),
  );
  if (differences.length === 0 || haveSameResult(first, other)) return undefined;
  return { input: { changed, stale: other.merge.changed }, differences };
}

/** A copy takes neither of two edits that disagree, unless one of them is in `sources`. */
export function catchUp(copies: readonly OutOfSyncCopy[], sources: BlockSet | undefined): CatchingUp {
  const merges: ChosenMerge[] = [];
  const disputes = new Map<string, Dispute>();
  for (const { leftBehind, isEdited } of copies) {
    if (!leftBehind || isEdited) continue;
    const [first, ...others] = leftBehind;
    const chosen = leftBehind.find(({ merge }) => sources?.has(merge.changed));
    const dispute = chosen ? undefined : others.flatMap((other) => disputeBetween(first, other) ?? []).at(0);
    if (dispute) disputes.set(`${keyOfBlock(dispute.input.changed)}\n${keyOfBlock(dispute.input.stale)}`, dispute);
    else merges.push({ input: (chosen ?? first).merge, preference: 'own' });
  }
  return { merges, disputes: [...disputes.values()] };
}
