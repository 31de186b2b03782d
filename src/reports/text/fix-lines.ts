/** What `fix` leaves undone, in words. */
import * as l10n from '@vscode/l10n';
import { clip } from '../../engine/matching/abridge';
import type { Clash, LeftOver } from '../../workspace/carrying/syncing';
import { skippedMessage } from '../fix-messages';
import { labelOf, outOfSyncMessage } from '../messages';

const LONGEST_QUOTE = 100;

function quoted(words: string): string {
  return words ? `“${clip(words, LONGEST_QUOTE)}”` : l10n.t('nothing');
}

function adviceOn({ preference, isMutual }: Clash): string {
  if (preference) return l10n.t('The copies stay out of sync until you accept them as they are.');
  return isMutual
    ? l10n.t('Name the right copy with --from PATH[:LINE].')
    : l10n.t('Choose with --prefer changed or --prefer own.');
}

function describeClash(clash: Clash): string {
  const { stale, changed } = clash.input;
  const quotes = clash.differences.map(
    (difference) => `  ${l10n.t('{0} here, {1} there', quoted(difference.own), quoted(difference.changed))}`,
  );
  const heading = l10n.t('{0} keeps its own words where {1} changed them too:', labelOf(stale), labelOf(changed));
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
