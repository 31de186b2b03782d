/** The first lines of a text report. */
import { type Finding, isOnlyInOtherWords } from '../../engine/findings/finding';
import { groupBy } from '../../engine/math/arrays';
import { lackedEditsOf } from '../../engine/sync/left-behind-copies';
import { describeLayout } from '../layout';
import { counted, formatRate, withCommas } from '../numbers';
import { type Summary, summarise } from '../report';
import { lagsOf, outOfSyncOf, type Scan } from '../scan';
import { printable } from './printable';
import type { TextStyle } from './style';

function countedCopies(count: number): string {
  return count === 1 ? '1 copy' : `${withCommas(count)} copies`;
}

/** What matters more than a duplicate, a sentence each. */
function warningsOf(scan: Scan, { distinctConflicts }: Summary): string[] {
  const outOfSync = outOfSyncOf(scan);
  const syncedCount = outOfSync.filter(({ leftBehind }) => !leftBehind).length;
  const staleCount = lackedEditsOf(outOfSync).length;
  const lagCount = lagsOf(scan).length;
  const warnings: string[] = [];
  if (syncedCount > 0) warnings.push(`${countedCopies(syncedCount)} out of sync.`);
  if (staleCount > 0) warnings.push(`${countedCopies(staleCount)} left behind.`);
  if (distinctConflicts > 0) warnings.push(`${counted(distinctConflicts, 'conflict')}.`);
  if (lagCount > 0) warnings.push(`${counted(lagCount, 'lagging translation')}.`);
  return warnings;
}

/** Such as " (3 of them only reworded, 2 of them only translated)". */
function describeOtherWords(findings: readonly Finding[]): string {
  const byKind = groupBy(findings.filter(isOnlyInOtherWords), ({ matches }) => matches[0].kind);
  const counts = [...byKind]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([kind, own]) => `${withCommas(own.length)} of them only ${kind}`);
  return counts.length > 0 ? ` (${counts.join(', ')})` : '';
}

function describeDuplicates({ workspace, findings, only }: Scan, { duplicated, groups, rate }: Summary): string {
  if (duplicated > 0) {
    const counts = `${counted(duplicated, 'duplicated paragraph')} in ${counted(groups, 'group')}`;
    return `${counts}${describeOtherWords(findings)}, ${formatRate(rate)} of the prose`;
  }
  const showsOnlyNew = workspace.baseline !== undefined || workspace.changes !== undefined;
  const none = showsOnlyNew ? 'No new duplicates' : 'No duplicates';
  return only ? `${none} of the chosen kinds` : none;
}

export function summaryLines(scan: Scan, style: TextStyle): string[] {
  const { workspace, findings, only } = scan;
  const summary = summarise(workspace, findings);
  const skippedCount = workspace.skipped().length;
  const caveat = skippedCount > 0 ? `, but ${counted(skippedCount, 'file')} could not be checked in full` : '';
  const result = [...warningsOf(scan, summary), `${describeDuplicates(scan, summary)}${caveat}.`].join(' ');
  const extent = `Compared ${counted(summary.paragraphs, 'paragraph')} in ${counted(summary.files, 'file')}.`;
  const lines = [`${style.bold(result)} ${extent}`];
  if (only) lines.push(`Only these kinds are reported: ${only.join(', ')}.`);
  return [...lines, ...describeLayout(workspace).map(({ text }) => printable(text))];
}
