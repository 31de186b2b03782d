/** Signs that an edit belongs to its own place, so that its former copies are right to stay as they are. */
import { isRecordOfItsTime } from '../conflicts/records';
import type { Difference } from '../edits/merge';
import type { Place } from '../index/document';
import type { FormerCopy } from './former-copies';
import { enabledBlocksOf, type Spot } from './spots';

/** A subject in the style of Conventional Commits. */
const ADDS_FEATURE = /^feat(?:ure)?\b/i;
const WORD = /[a-z][a-z\d]{2,}|\p{sc=Han}{2,}/gu;
/** The share of their other lines that two blocks of code must have in common to be copies. */
const LEAST_SHARED_CODE = 0.9;

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(WORD) ?? [];
}

/** The words that name a place: those of its file's name, of its folder's, and of its title. */
function nameOf({ document }: Place): Set<string> {
  const title = enabledBlocksOf(document).find((block) => block.kind === 'heading' && block.level === 1);
  const path = document.path
    .replace(/\.\w+$/, '')
    .split('/')
    .slice(-2)
    .join(' ');
  return new Set(wordsIn(`${path} ${title ? document.source(title) : ''}`));
}

/** Whether an edit brings in the changed page's own name, or takes out the stale page's. */
function namesItsOwnPage({ changed, stale }: FormerCopy, differences: readonly Difference[]): boolean {
  const changedName = nameOf(changed.place);
  const staleName = nameOf(stale.place);
  const removed = new Set(differences.flatMap(({ own }) => wordsIn(own)));
  const added = new Set(differences.flatMap((difference) => wordsIn(difference.changed)));
  const addsName = [...added].some((word) => !removed.has(word) && changedName.has(word) && !staleName.has(word));
  return addsName || [...removed].some((word) => !added.has(word) && staleName.has(word) && !changedName.has(word));
}

function otherLinesOf({ place: { document }, part, codeBlock = part }: Spot): string[] {
  const around = `${document.text.slice(codeBlock.start, part.start)}\n${document.text.slice(part.end, codeBlock.end)}`;
  return around
    .split(/[\r\n]+/)
    .map((line) => line.replace(/^[\s>]+/, '').trim())
    .filter((line) => line !== '');
}

/** Examples share many lines and still show different things, so only whole blocks of code count as copies. */
function isOtherCode({ changed, stale }: FormerCopy): boolean {
  if (stale.kind !== 'code') return false;
  const own = otherLinesOf(stale);
  const theirs = otherLinesOf(changed);
  const shared = own.filter((line) => theirs.includes(line)).length;
  return (
    stale.place.document.format !== changed.place.document.format ||
    shared < Math.max(own.length, theirs.length) * LEAST_SHARED_CODE
  );
}

/** What a row says is about its first cell. */
function isOtherRow({ changed, stale }: FormerCopy): boolean {
  if (stale.kind === 'row' || !stale.row || !changed.row) return false;
  return stale.place.document.prose(stale.row.cells[0]) !== changed.place.document.prose(changed.row.cells[0]);
}

function columnsOf({ place, row }: Spot): number | undefined {
  return row && place.document.source(row).split(/(?<!\\)\|/).length;
}

function isInReshapedTable({ changed, stale }: FormerCopy): boolean {
  return stale.row !== undefined && changed.row !== undefined && columnsOf(stale) !== columnsOf(changed);
}

/** Whether two places are no copies of each other, whatever the edit was. It needs no merge. */
export function areNotCopies(copy: FormerCopy): boolean {
  const isRecord = [copy.stale, copy.changed].some(({ place }) => isRecordOfItsTime(place.document.path));
  if (isRecord || isOtherRow(copy) || isOtherCode(copy)) return true;
  // The writer of an edit can judge it at a glance. For a past one nobody is there to ask, so more is left out.
  const { commit } = copy.edit;
  return commit !== undefined && (ADDS_FEATURE.test(commit.subject) || isInReshapedTable(copy));
}

export function isMeantForItsOwnPage(copy: FormerCopy, differences: readonly Difference[]): boolean {
  return copy.changed.place.document !== copy.stale.place.document && namesItsOwnPage(copy, differences);
}
