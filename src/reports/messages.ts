/** Findings in words, for the editor and the reports. */
import { posix } from 'node:path';
import * as l10n from '@vscode/l10n';
import type { Conflict } from '../engine/conflicts/conflicts';
import type { Place } from '../engine/index/document';
import { conflictOf, type Finding, isOnlyInOtherWords, type Match } from '../engine/findings/finding';
import { isInOtherWords } from '../engine/matching/verifier';
import type { OutOfSyncCopy } from '../engine/sync/out-of-sync';
import type { Problem } from '../config/options';
import { lackedEditMessage, stillOldMessage } from './left-behind-messages';
import { percentOf } from './numbers';

/** `path:line`, or with a page or a paragraph. It has no folder if the place is beside `from`. */
export function labelOf({ document, start }: Place, from?: Place): string {
  const isBeside = from && posix.dirname(document.path) === posix.dirname(from.document.path);
  const name = (isBeside ? posix.basename(document.path) : document.path).replace(/^untitled:/, '');
  const { page, paragraph } = document.printedAt(start);
  if (page) return `${name} p.${page}`;
  if (paragraph) return `${name} ¶${paragraph}`;
  const { cell, line } = document.positionAt(start);
  return cell ? l10n.t('{0} cell {1}:{2}', name, cell, line) : `${name}:${line}`;
}

export function problemOf(finding: Finding): Problem {
  return conflictOf(finding) ? 'conflict' : finding.matches[0].kind;
}

/** What one of two copies says in all of their conflicts. */
export function quotedSide(conflicts: readonly Conflict[], side: 'here' | 'there'): string {
  return conflicts.map((conflict) => conflict[side]).join(' / ');
}

function describeOtherWords({ kind, link }: Match, where: string): string {
  const isPassage = link?.verdict.passages !== undefined;
  if (kind === 'translated') {
    return isPassage
      ? l10n.t('A passage says the same as {0}, in another language', where)
      : l10n.t('Says the same as {0}, in another language', where);
  }
  return isPassage ? l10n.t('A passage says much the same as {0}', where) : l10n.t('Says much the same as {0}', where);
}

export function describeMatch(match: Match, from?: Place): string {
  const { kind, similarity, place, conflicts } = match;
  const where = labelOf(place, from);
  const percent = percentOf(similarity);
  if (conflicts) {
    const here = quotedSide(conflicts, 'here');
    const there = quotedSide(conflicts, 'there');
    return l10n.t('This copy says {0} here, {1} in {2}', here, there, where);
  }
  if (kind === 'identical') return l10n.t('Identical to {0}', where);
  if (isInOtherWords(kind)) return describeOtherWords(match, where);
  if (kind === 'contained') return l10n.t('A passage {0}% the same as {1}', percent, where);
  return l10n.t('{0}% the same as {1}', percent, where);
}

function withMore(message: string, more: number): string {
  return more > 0 ? l10n.t('{0}, and {1} more', message, more) : message;
}

export function messageOf(finding: Finding): string {
  const { place, matches, matchCount, rewordedCount } = finding;
  const conflict = conflictOf(finding);
  if (conflict) return describeMatch(conflict, place);
  const [best] = matches;
  // Rewordings are found later than the other kinds. Counting them would change a message that is already shown.
  const count = isOnlyInOtherWords(finding) ? matchCount : matchCount - rewordedCount;
  return withMore(describeMatch(best, place), count - 1);
}

export function outOfSyncMessage({ place, isEdited, others, lostIn, leftBehind }: OutOfSyncCopy): string {
  if (leftBehind && isEdited) return stillOldMessage(others.length);
  if (leftBehind) return lackedEditMessage(leftBehind[0], labelOf(others[0], place));
  if (lostIn !== undefined) return l10n.t('Out of sync: the copy in {0} was rewritten or removed', lostIn);
  const where = withMore(labelOf(others[0], place), others.length - 1);
  return isEdited
    ? l10n.t('Out of sync: this edit is missing from {0}', where)
    : l10n.t('Out of sync: this copy lacks the edit in {0}', where);
}

/** What each of a copy's `others` is to it. */
export function relationOf({ isEdited, leftBehind }: OutOfSyncCopy): string {
  if (!leftBehind) return l10n.t('Kept in sync with this copy');
  return isEdited ? l10n.t('This copy still has the old text') : l10n.t('This copy was changed');
}
