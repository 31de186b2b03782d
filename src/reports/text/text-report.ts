/** A scan as text for a terminal: sections of lines, with an empty line between them. */
import { conflictsFirst } from '../../engine/findings/finding';
import { lackedEditsOf } from '../../engine/sync/left-behind-copies';
import type { OutOfSyncCopy } from '../../engine/sync/out-of-sync';
import { distinctConflicts } from '../distinct-conflicts';
import { counted, formatRate, percentOf, withCommas } from '../numbers';
import { TEXT_HEADING } from '../openings';
import { overviewOf } from '../overview';
import { nearCopiesOf, type Summary, summarise } from '../report';
import type { Scan, TextOptions } from '../scan';
import { groupLines, passageLines } from './finding-lines';
import { leftBehindSections, syncedCopyLine } from './out-of-sync-lines';
import { printable } from './printable';
import { rateLines } from './rate-lines';
import { type TextStyle, textStyle } from './style';

type Section = string[];

const LIMIT_HINT = '--limit 0 shows them all.';

function firstOf<Item>(items: readonly Item[], limit: number): readonly Item[] {
  return limit === 0 ? items : items.slice(0, limit);
}

function cutOffNote(hidden: number, noun: string): Section {
  return hidden > 0 ? [`… and ${counted(hidden, `more ${noun}`)}. ${LIMIT_HINT}`] : [];
}

function groupSections({ workspace, findings }: Scan, limit: number, style: TextStyle): Section[] {
  const overviews = overviewOf(workspace, findings);
  const sections = firstOf(overviews, limit).map((overview) =>
    groupLines(overview, distinctConflicts(workspace, overview.findings), limit === 0, style),
  );
  return [...sections, cutOffNote(overviews.length - sections.length, 'group')];
}

function passageSections({ findings }: Scan, limit: number, style: TextStyle): Section[] {
  const sections = firstOf(conflictsFirst(findings), limit).map((finding) => passageLines(finding, style));
  return [...sections, cutOffNote(findings.length - sections.length, 'paragraph')];
}

function nearCopySection({ workspace, findings }: Scan, limit: number, style: TextStyle): Section {
  const pairs = nearCopiesOf(workspace, findings).flatMap(({ representative, copies }) =>
    copies.map(({ document, similarity }) =>
      printable(`  ${document.path} is ${percentOf(similarity)}% the same as ${representative.path}`),
    ),
  );
  if (pairs.length === 0) return [];
  const shown = firstOf(pairs, limit);
  const lines = [style.bold(counted(pairs.length, 'near-copy document')), ...shown];
  if (shown.length < pairs.length) lines.push(`  … and ${pairs.length - shown.length} more`);
  return lines;
}

function outOfSyncSections(copies: readonly OutOfSyncCopy[], limit: number, style: TextStyle): Section[] {
  const synced = copies.filter(({ leftBehind }) => !leftBehind);
  const lacked = lackedEditsOf(copies);
  const shown = firstOf(lacked, limit);
  return [
    synced.map((copy) => syncedCopyLine(copy, style)),
    ...leftBehindSections(shown, style),
    lacked.length > shown.length ? [`… and ${lacked.length - shown.length} more left behind. ${LIMIT_HINT}`] : [],
  ];
}

function describeResult({ duplicated, groups, rate }: Summary, showsOnlyNew: boolean): string {
  if (duplicated === 0) return showsOnlyNew ? 'No new duplicates' : 'No duplicates';
  const counts = `${counted(duplicated, 'duplicated paragraph')} in ${counted(groups, 'group')}`;
  return `${counts}, ${formatRate(rate)} of the prose`;
}

function summaryLine({ workspace, findings }: Scan, skippedCount: number, style: TextStyle): string {
  const summary = summarise(workspace, findings);
  const result = describeResult(summary, workspace.baseline !== undefined || workspace.changes !== undefined);
  const caveat = skippedCount > 0 ? `, but ${counted(skippedCount, 'file')} could not be checked in full` : '';
  const extent = `Compared ${counted(summary.paragraphs, 'paragraph')} in ${counted(summary.files, 'file')}.`;
  const staleCount = lackedEditsOf(workspace.outOfSync()).length;
  const leftBehind =
    staleCount > 0 ? `${staleCount === 1 ? '1 copy' : `${withCommas(staleCount)} copies`} left behind. ` : '';
  const conflicts = summary.distinctConflicts > 0 ? `${counted(summary.distinctConflicts, 'conflict')}. ` : '';
  return `${style.bold(`${leftBehind}${conflicts}${result}${caveat}.`)} ${extent}`;
}

/** Against a reference library there are no groups, only passages and their sources. */
function findingSections(scan: Scan, limit: number, style: TextStyle): Section[] {
  if (scan.workspace.library.length > 0) return passageSections(scan, limit, style);
  return [...groupSections(scan, limit, style), nearCopySection(scan, limit, style)];
}

export function textReport(scan: Scan, options: TextOptions): string {
  const style = textStyle(options.isColoured);
  const skipped = scan.workspace.skipped();
  const sections: Section[] = [
    options.hasHeading ? [TEXT_HEADING] : [],
    ...outOfSyncSections(scan.workspace.outOfSync(), options.limit, style),
    ...findingSections(scan, options.limit, style),
    rateLines(scan, options, style),
    skipped.map(({ path, reason }) => `${style.yellow('Skipped')} ${printable(`${path}: ${reason}`)}`),
    [summaryLine(scan, skipped.length, style)],
  ];
  const texts = sections.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
  return `${texts.join('\n\n')}\n`;
}
