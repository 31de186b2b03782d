/** Carries the edits that copies lack, until none has anything more to take. */
import { type Difference, Merge, type MergeInput, type Preference } from '../../engine/edits/merge';
import type { SkippedCopy } from '../../engine/edits/plan';
import type { Place } from '../../engine/index/document';
import type { OutOfSyncCopy } from '../../engine/sync/out-of-sync';
import { InputError } from '../../platform/errors';
import { BlockSet, keyOfBlock } from './block-set';
import type { ChosenMerge, DraftedEdits } from './drafted-edits';

/** Each round passes an edit on to every copy that lacks it, so a few are enough. */
const MOST_ROUNDS = 100;

export interface SyncChoices {
  /** The copies to look after. By default they are all. */
  wanted?: BlockSet;
  prefer?: Preference;
  /** The copies whose words stand in a clash. */
  sources?: BlockSet;
}

/** A merge in which both copies changed the same words. */
export interface Clash {
  input: MergeInput;
  differences: Difference[];
  /** Whether each copy lacks an edit of the other, so that neither is the changed one. */
  isMutual: boolean;
  /** Missing if the user has not chosen. */
  preference: Preference | undefined;
}

export interface LeftOver {
  skipped: SkippedCopy[];
  clashes: Clash[];
  /** The copies that stay out of sync for another reason, as when the edited one is gone. */
  outOfSync: OutOfSyncCopy[];
}

function keyOfPair(from: Place, to: Place): string {
  return `${keyOfBlock(from)}\n${keyOfBlock(to)}`;
}

function preferenceIn(input: MergeInput, isMutual: boolean, { prefer, sources }: SyncChoices): Preference | undefined {
  if (prefer === 'own' || sources?.has(input.stale)) return 'own';
  if (sources?.has(input.changed)) return 'changed';
  return isMutual ? undefined : prefer;
}

function clashesIn(merges: readonly MergeInput[], choices: SyncChoices): Clash[] {
  const pairs = new Set(merges.map(({ changed, stale }) => keyOfPair(changed, stale)));
  return merges.flatMap((input) => {
    const differences = new Merge(input).clashes;
    if (differences.length === 0) return [];
    const isMutual = pairs.has(keyOfPair(input.stale, input.changed));
    return { input, differences, isMutual, preference: preferenceIn(input, isMutual, choices) };
  });
}

/** While two edited copies disagree, a third takes from neither: it would get the words of whichever came first. */
function chooseMerges(merges: readonly MergeInput[], clashes: readonly Clash[]): ChosenMerge[] {
  const disputes = clashes.filter(({ isMutual, preference }) => isMutual && preference === undefined);
  const disputed = new BlockSet(disputes.map(({ input }) => input.changed));
  const clashesByMerge = new Map(clashes.map((clash) => [clash.input, clash]));
  const isWithheld = (input: MergeInput): boolean => disputed.has(input.changed) && !disputed.has(input.stale);
  return merges
    .filter((input) => clashesByMerge.has(input) || !isWithheld(input))
    .map((input) => ({ input, preference: clashesByMerge.get(input)?.preference ?? 'own' }));
}

function leftOver(copies: readonly OutOfSyncCopy[], skipped: SkippedCopy[], clashes: Clash[]): LeftOver {
  const explained = new BlockSet([...skipped.map(({ place }) => place), ...clashes.map(({ input }) => input.stale)]);
  // The stale side of a pair says all that there is to say about it.
  const needsMention = ({ place, lacking, owed }: OutOfSyncCopy): boolean =>
    !explained.has(place) && (lacking.length > 0 || owed.length === 0);
  return { skipped, clashes, outOfSync: copies.filter(needsMention) };
}

export function carryEdits(drafts: DraftedEdits, choices: SyncChoices): LeftOver {
  const { wanted } = choices;
  const isWanted = ({ place, others }: OutOfSyncCopy): boolean =>
    !wanted || [place, ...others].some((copy) => wanted.has(copy));
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const copies = drafts.workspace.outOfSync().filter(isWanted);
    const merges = copies.flatMap(({ lacking }) => lacking);
    const clashes = clashesIn(merges, choices);
    const { hasEdited, skipped } = drafts.makeRound(chooseMerges(merges, clashes));
    if (!hasEdited) return leftOver(copies, skipped, clashes);
  }
  throw new InputError('The copies keep undoing each other’s edits. Fix one group at a time to see which.');
}
