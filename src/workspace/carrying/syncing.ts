/** Carries the edits that copies lack, until none has anything more to take. */
import * as l10n from '@vscode/l10n';
import type { Difference, MergeInput, Preference } from '../../engine/edits/merge';
import { mergeOf, type SkippedCopy } from '../../engine/edits/plan';
import type { OutOfSyncCopy } from '../../engine/sync/out-of-sync';
import { InputError } from '../../platform/errors';
import { BlockSet, keyOfBlock } from './block-set';
import { catchUp, type Dispute } from './catching-up';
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

/**
 * The edits of the user's chosen copies come first. They are taken from what those owe, since `lacking` names only one
 * of the copies that have an edit.
 */
function mergesAmong(copies: readonly OutOfSyncCopy[], { sources }: SyncChoices): MergeInput[] {
  const chosen = copies.filter(({ place }) => sources?.has(place));
  const covered = new BlockSet(chosen.map(({ place }) => place));
  const lacking = copies.flatMap((copy) => copy.lacking).filter(({ changed }) => !covered.has(changed));
  return [...chosen.flatMap(({ owed }) => owed), ...lacking];
}

function preferenceIn(input: MergeInput, isMutual: boolean, { prefer, sources }: SyncChoices): Preference | undefined {
  if (prefer === 'own' || sources?.has(input.stale)) return 'own';
  if (sources?.has(input.changed)) return 'changed';
  return isMutual ? undefined : prefer;
}

function clashesIn(merges: readonly MergeInput[], copies: readonly OutOfSyncCopy[], choices: SyncChoices): Clash[] {
  const copiesByKey = new Map(copies.map((copy) => [keyOfBlock(copy.place), copy]));
  return merges.flatMap((input) => {
    const differences = mergeOf(input).clashes;
    if (differences.length === 0) return [];
    const owedInReturn = copiesByKey.get(keyOfBlock(input.stale))?.owed ?? [];
    const isMutual = owedInReturn.some(({ stale }) => keyOfBlock(stale) === keyOfBlock(input.changed));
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

function clashOf({ input, differences }: Dispute): Clash {
  return { input, differences, isMutual: true, preference: undefined };
}

function leftOver(copies: readonly OutOfSyncCopy[], skipped: SkippedCopy[], clashes: Clash[]): LeftOver {
  const explained = new BlockSet([...skipped.map(({ place }) => place), ...clashes.map(({ input }) => input.stale)]);
  // The stale side of a pair says all that there is to say about it.
  const needsMention = (copy: OutOfSyncCopy): boolean =>
    !explained.has(copy.place) && (copy.lacking.length > 0 || copy.owed.length === 0);
  return { skipped, clashes, outOfSync: copies.filter(needsMention) };
}

/** For a copy that was left behind, a name for each edit that it lacks, which lasts while fixes are made. */
function keysOfLeftBehind({ leftBehind = [] }: OutOfSyncCopy): string[] {
  return leftBehind.map(({ merge }) => `${keyOfBlock(merge.stale)}\n${keyOfBlock(merge.changed)}`);
}

export function carryEdits(drafts: DraftedEdits, choices: SyncChoices): LeftOver {
  const { wanted } = choices;
  // A fix is an edit too, and may leave further copies behind. Only those that a scan reports are fixed.
  const reported = new Set(drafts.workspace.outOfSync().flatMap(keysOfLeftBehind));
  const wasReported = (copy: OutOfSyncCopy): boolean =>
    !copy.leftBehind || keysOfLeftBehind(copy).some((key) => reported.has(key));
  const isWanted = (copy: OutOfSyncCopy): boolean =>
    !wanted || wanted.has(copy.place) || copy.others.some((other) => wanted.has(other));
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const copies = drafts.workspace.outOfSync().filter(wasReported).filter(isWanted);
    const synced = copies.filter(({ leftBehind }) => !leftBehind);
    const merges = mergesAmong(synced, choices);
    const clashes = clashesIn(merges, synced, choices);
    const catchingUp = catchUp(copies, choices.sources);
    const { hasEdited, skipped } = drafts.makeRound([...chooseMerges(merges, clashes), ...catchingUp.merges]);
    if (!hasEdited) return leftOver(copies, skipped, [...clashes, ...catchingUp.disputes.map(clashOf)]);
  }
  throw new InputError(l10n.t('The copies keep undoing each other’s edits. Fix one group at a time to see which.'));
}
