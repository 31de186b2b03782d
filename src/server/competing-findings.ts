/** The findings that would only repeat a warning of a copy that was left behind. */
import type { Finding } from '../engine/findings/finding';
import type { Place } from '../engine/index/document';
import type { OutOfSyncCopy } from '../engine/sync/out-of-sync';
import { overlap } from '../engine/text/span';

export function sharesText(a: Place, b: Place): boolean {
  return a.document === b.document && overlap(a, b);
}

function isBetween({ place, others, leftBehind }: OutOfSyncCopy, here: Place, there: Place): boolean {
  return leftBehind !== undefined && sharesText(place, here) && others.some((other) => sharesText(other, there));
}

/** Whether a finding has a conflict other than with a copy that it left behind, or that left it behind. */
export function hasConflictOfItsOwn({ paragraph, matches }: Finding, copies: readonly OutOfSyncCopy[]): boolean {
  const conflicting = matches.filter(({ conflicts }) => conflicts).map((match) => match.paragraph);
  const isExplained = (other: Place): boolean =>
    copies.some((copy) => isBetween(copy, paragraph, other) || isBetween(copy, other, paragraph));
  return !conflicting.every(isExplained);
}

/** Those of a document's findings that are underlined. `copies` are its copies that are out of sync. */
export function uncontested(findings: readonly Finding[], copies: readonly OutOfSyncCopy[]): Finding[] {
  const warned = copies.filter(({ leftBehind }) => leftBehind);
  return findings.filter(
    (finding) => !warned.some(({ place }) => sharesText(place, finding.place)) || hasConflictOfItsOwn(finding, warned),
  );
}
