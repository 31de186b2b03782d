/** The first lines of a text report. */
import * as l10n from '@vscode/l10n';
import { type Finding, isOnlyInOtherWords } from '../../engine/findings/finding';
import { lackedEditsOf } from '../../engine/sync/left-behind-copies';
import { printableLine } from '../../engine/text/printable';
import { describeLayout } from '../layout';
import { counted, formatRate, withCommas } from '../numbers';
import { type Summary, summarise } from '../report';
import { lagsOf, outOfSyncOf, type Scan } from '../scan';
import type { TextStyle } from './style';

function sentence(statement: string): string {
  return l10n.t('{0}.', statement);
}

/** Chinese puts no space after a full stop. */
function joinSentences(sentences: readonly string[]): string {
  return sentences.reduce((earlier, next) => l10n.t('{0} {1}', earlier, next));
}

/** What matters more than a duplicate, a sentence each. */
function warningsOf(scan: Scan, { distinctConflicts }: Summary): string[] {
  const outOfSync = outOfSyncOf(scan);
  const syncedCount = outOfSync.filter(({ leftBehind }) => !leftBehind).length;
  const staleCount = lackedEditsOf(outOfSync).length;
  const lagCount = lagsOf(scan).length;
  const warnings: string[] = [];
  if (syncedCount > 0) warnings.push(l10n.t('{0} out of sync.', counted(syncedCount, 'copy')));
  if (staleCount > 0) warnings.push(l10n.t('{0} left behind.', counted(staleCount, 'copy')));
  if (distinctConflicts > 0) warnings.push(sentence(counted(distinctConflicts, 'conflict')));
  if (lagCount > 0) warnings.push(sentence(counted(lagCount, 'lagging translation')));
  return warnings;
}

/** Adds a remark such as "(3 of them only reworded, 2 of them only translated)". */
function withOtherWords(counts: string, findings: readonly Finding[]): string {
  const kinds = findings.filter(isOnlyInOtherWords).map(({ matches }) => matches[0].kind);
  const translated = kinds.filter((kind) => kind === 'translated').length;
  const reworded = kinds.length - translated;
  const remarks: string[] = [];
  if (reworded > 0) remarks.push(l10n.t('{0} of them only reworded', withCommas(reworded)));
  if (translated > 0) remarks.push(l10n.t('{0} of them only translated', withCommas(translated)));
  if (remarks.length === 0) return counts;
  return l10n.t('{0} ({1})', counts, remarks.length > 1 ? l10n.t('{0}, {1}', ...remarks) : remarks[0]);
}

function describeDuplicates({ workspace, findings, only }: Scan, { duplicated, groups, rate }: Summary): string {
  if (duplicated > 0) {
    const counts = l10n.t('{0} in {1}', counted(duplicated, 'duplicated paragraph'), counted(groups, 'group'));
    return l10n.t('{0}, {1} of the prose', withOtherWords(counts, findings), formatRate(rate));
  }
  const showsOnlyNew = workspace.baseline !== undefined || workspace.changes !== undefined;
  const none = showsOnlyNew ? l10n.t('No new duplicates') : l10n.t('No duplicates');
  return only ? l10n.t('{0} of the chosen kinds', none) : none;
}

function withCaveat(result: string, skippedCount: number): string {
  if (skippedCount === 0) return result;
  return l10n.t('{0}, but {1} could not be checked in full', result, counted(skippedCount, 'file'));
}

export function summaryLines(scan: Scan, style: TextStyle): string[] {
  const { workspace, only } = scan;
  const summary = summarise(scan);
  const duplicates = withCaveat(describeDuplicates(scan, summary), workspace.skipped().length);
  const result = joinSentences([...warningsOf(scan, summary), sentence(duplicates)]);
  const extent = l10n.t(
    'Compared {0} in {1}.',
    counted(summary.paragraphs, 'paragraph'),
    counted(summary.files, 'file'),
  );
  const lines = [joinSentences([style.bold(result), extent])];
  if (only) lines.push(l10n.t('Only these kinds are reported: {0}.', only.join(', ')));
  return [...lines, ...describeLayout(workspace).map(({ text }) => printableLine(text))];
}
