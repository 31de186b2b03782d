/** A scan as text for a terminal: sections of lines, with an empty line between them. */
import type { OutOfSyncCopy } from '../../engine/sync/out-of-sync';
import { counted, formatRate, percentOf } from '../numbers';
import { TEXT_HEADING } from '../openings';
import { overviewOf } from '../overview';
import { nearCopiesOf, type Summary, summarise } from '../report';
import type { Scan, TextOptions } from '../scan';
import { groupLines, passageLines } from './finding-lines';
import { printable } from './printable';
import { rateLines } from './rate-lines';
import { type TextStyle, textStyle } from './style';

type Section = string[];

function firstOf<Item>(items: readonly Item[], limit: number): readonly Item[] {
  return limit === 0 ? items : items.slice(0, limit);
}

function cutOffNote(hidden: number, noun: string): Section {
  return hidden > 0 ? [`… and ${counted(hidden, `more ${noun}`)}. --limit 0 shows them all.`] : [];
}

function groupSections({ workspace, findings }: Scan, limit: number, style: TextStyle): Section[] {
  const overviews = overviewOf(workspace, findings);
  const sections = firstOf(overviews, limit).map((overview) => groupLines(overview, limit === 0, style));
  return [...sections, cutOffNote(overviews.length - sections.length, 'group')];
}

function passageSections({ findings }: Scan, limit: number, style: TextStyle): Section[] {
  const sections = firstOf(findings, limit).map((finding) => passageLines(finding, style));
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

function outOfSyncLine({ place, isEdited, others, lostIn = '' }: OutOfSyncCopy, style: TextStyle): string {
  const subject = `${style.yellow('Out of sync:')} ${style.link(place)}`;
  if (others.length === 0) return `${subject} has lost its copy in ${printable(lostIn)}`;
  const problem = isEdited ? 'has an edit that is missing from' : 'lacks the edit in';
  return `${subject} ${problem} ${style.link(others[0])}`;
}

function describeResult({ duplicated, groups, conflicts, rate }: Summary, hasBaseline: boolean): string {
  if (duplicated === 0) return hasBaseline ? 'No new duplicates' : 'No duplicates';
  const counts = `${counted(duplicated, 'duplicated paragraph')} in ${counted(groups, 'group')}`;
  const result = `${counts}, ${formatRate(rate)} of the prose`;
  return conflicts > 0 ? `${result}; ${conflicts} in conflict` : result;
}

function summaryLine({ workspace, findings }: Scan, skippedCount: number, style: TextStyle): string {
  const summary = summarise(workspace, findings);
  const result = describeResult(summary, workspace.baseline !== undefined);
  const caveat = skippedCount > 0 ? `, but ${counted(skippedCount, 'file')} could not be checked in full` : '';
  const extent = `Compared ${counted(summary.paragraphs, 'paragraph')} in ${counted(summary.files, 'file')}.`;
  return `${style.bold(`${result}${caveat}.`)} ${extent}`;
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
    ...findingSections(scan, options.limit, style),
    scan.workspace.outOfSync().map((copy) => outOfSyncLine(copy, style)),
    rateLines(scan, options, style),
    skipped.map(({ path, reason }) => `${style.yellow('Skipped')} ${printable(`${path}: ${reason}`)}`),
    [summaryLine(scan, skipped.length, style)],
  ];
  const texts = sections.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
  return `${texts.join('\n\n')}\n`;
}
