/** Copies that an edit left behind, in words. */
import * as l10n from '@vscode/l10n';
import type { LackedEdit } from '../engine/history/left-behind';
import { leadingDifference } from '../engine/history/weight';
import { clip } from '../engine/matching/abridge';

/** In characters. */
const LONGEST_QUOTE = 60;
const LONGEST_SUBJECT = 80;

export function stillOldMessage(copyCount: number): string {
  return copyCount === 1
    ? l10n.t('1 other copy still has the old text')
    : l10n.t('{0} other copies still have the old text', copyCount);
}

function describeChange({ commit }: LackedEdit, changedLabel: string): string {
  if (!commit) return l10n.t('{0} was changed', changedLabel);
  return l10n.t('{0} was changed on {1} ({2})', changedLabel, commit.date, clip(commit.subject, LONGEST_SUBJECT));
}

/** `changedLabel` names the changed copy. */
export function lackedEditMessage(edit: LackedEdit, changedLabel: string): string {
  const change = describeChange(edit, changedLabel);
  const { own, changed } = leadingDifference(edit.differences);
  return own === ''
    ? l10n.t('{0}; this copy lacks “{1}”', change, clip(changed, LONGEST_QUOTE))
    : l10n.t('{0}; this copy still says “{1}”', change, clip(own, LONGEST_QUOTE));
}
