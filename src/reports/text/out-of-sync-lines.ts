/** The copies of a text report that lack an edit. */
import * as l10n from '@vscode/l10n';
import type { LackedEdit } from '../../engine/history/left-behind';
import { leadingDifference } from '../../engine/history/weight';
import { clip } from '../../engine/matching/abridge';
import { groupBy } from '../../engine/math/arrays';
import type { OutOfSyncCopy } from '../../engine/sync/out-of-sync';
import { printableLine } from '../../engine/text/printable';
import { counted } from '../numbers';
import type { TextStyle } from './style';

/** In characters. */
const CONTEXT_LENGTH = 40;
const LONGEST_QUOTE = 100;
const SHORT_COMMIT_ID = 10;

export function syncedCopyLine({ place, isEdited, others, lostIn = '' }: OutOfSyncCopy, style: TextStyle): string {
  const subject = `${style.yellow(l10n.t('Out of sync:'))} ${style.link(place)}`;
  if (others.length === 0) return l10n.t('{0} has lost its copy in {1}', subject, printableLine(lostIn));
  const other = style.link(others[0]);
  return isEdited
    ? l10n.t('{0} has an edit that is missing from {1}', subject, other)
    : l10n.t('{0} lacks the edit in {1}', subject, other);
}

function excerptOf(source: string): string {
  return printableLine(source.replace(/\s+/g, ' ').toWellFormed());
}

/** The stale copy around the change that matters most, marked as in `git diff --word-diff`. */
function changeLine({ differences, merge: { stale } }: LackedEdit, style: TextStyle): string {
  const { span, own, changed } = leadingDifference(differences);
  const start = Math.max(stale.start, span.start - CONTEXT_LENGTH);
  const end = Math.min(stale.end, span.end + CONTEXT_LENGTH);
  const parts = [
    start > stale.start ? '…' : '',
    excerptOf(stale.document.text.slice(start, span.start)),
    own && style.red(`[-${printableLine(clip(own, LONGEST_QUOTE))}-]`),
    changed && style.green(`{+${printableLine(clip(changed, LONGEST_QUOTE))}+}`),
    excerptOf(stale.document.text.slice(span.end, end)),
    end < stale.end ? '…' : '',
    differences.length > 1 ? style.dim(`  ${l10n.t('and {0}', counted(differences.length - 1, 'more change'))}`) : '',
  ];
  return `      ${parts.join('')}`;
}

function headingOf({ commit }: LackedEdit, style: TextStyle): string {
  if (!commit) return style.bold(l10n.t('Left behind by this change'));
  const details = `${commit.subject} (${commit.id.slice(0, SHORT_COMMIT_ID)})`;
  return `${style.bold(l10n.t('Left behind on {0}:', commit.date))} ${printableLine(details)}`;
}

/** A block of lines for each commit. */
export function leftBehindBlocks(edits: readonly LackedEdit[], style: TextStyle): string[][] {
  return Array.from(groupBy(edits, ({ commit }) => commit?.id).values(), (ofCommit) => [
    headingOf(ofCommit[0], style),
    ...ofCommit.flatMap((edit) => [
      `  ${l10n.t('{0} lacks the edit in {1}', style.link(edit.merge.stale), style.link(edit.merge.changed))}`,
      changeLine(edit, style),
    ]),
  ]);
}
