/** What `fix` leaves undone, in words. */
import { clip } from '../../engine/matching/abridge';
import type { Clash, LeftOver } from '../../workspace/carrying/syncing';
import { skippedMessage } from '../fix-messages';
import { labelOf, outOfSyncMessage } from '../messages';

const LONGEST_QUOTE = 100;

function quoted(words: string): string {
  return words ? `“${clip(words, LONGEST_QUOTE)}”` : 'nothing';
}

function adviceOn({ preference, isMutual }: Clash): string {
  if (preference) return 'The copies stay out of sync until you accept them as they are.';
  return isMutual ? 'Name the right copy with --from PATH[:LINE].' : 'Choose with --prefer changed or --prefer own.';
}

function describeClash(clash: Clash): string {
  const { stale, changed } = clash.input;
  const quotes = clash.differences.map(
    (difference) => `  ${quoted(difference.own)} here, ${quoted(difference.changed)} there`,
  );
  const heading = `${labelOf(stale)} keeps its own words where ${labelOf(changed)} changed them too:`;
  return [heading, ...quotes, `  ${adviceOn(clash)}`].join('\n');
}

/** A notice for each thing that is left. A copy that refuses several edits for one reason is named once. */
export function leftOverNotices({ skipped, clashes, outOfSync }: LeftOver): string[] {
  return [
    ...new Set(skipped.map((copy) => skippedMessage(copy))),
    ...clashes.map(describeClash),
    ...outOfSync.map((copy) => `${labelOf(copy.place)}: ${outOfSyncMessage(copy)}`),
  ];
}
