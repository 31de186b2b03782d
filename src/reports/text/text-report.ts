/** A scan as text for a terminal: blocks of lines, with what matters most first. */
import * as l10n from '@vscode/l10n';
import { finish } from '../../engine/math/steps';
import { skippedLines } from '../../documents/skipped-lines';
import { conflictsFirst } from '../../engine/findings/finding';
import { lackedEditsOf } from '../../engine/sync/left-behind-copies';
import { printableLine } from '../../engine/text/printable';
import { counted, percentOf } from '../numbers';
import { TEXT_HEADING } from '../openings';
import { nearCopiesOf } from '../report';
import { lagsOf, outOfSyncOf, type Scan, type TextOptions } from '../scan';
import { triageOf } from '../triage';
import { passageLines } from './finding-lines';
import { lagLines } from './lag-lines';
import { andMore, cutOffNote, firstOf, type Lines, withLimitHint } from './limit';
import { leftBehindBlocks, syncedCopyLine } from './out-of-sync-lines';
import { rateLines } from './rate-lines';
import { type TextStyle, textStyle } from './style';
import { summaryLines } from './summary-lines';
import { conflictBlocks, frameBlock, rowBlocks, shownPartOf } from './triage-lines';

function skippedBlock({ workspace }: Scan, style: TextStyle): Lines {
  return skippedLines(workspace.skipped()).map(
    ({ text }) => `${style.yellow(l10n.t('Skipped'))} ${printableLine(text)}`,
  );
}

function outOfSyncBlocks(scan: Scan, limit: number, style: TextStyle): Lines[] {
  const copies = outOfSyncOf(scan);
  const synced = copies.filter(({ leftBehind }) => !leftBehind);
  const lacked = lackedEditsOf(copies);
  const shown = firstOf(lacked, limit);
  const hidden = lacked.length - shown.length;
  return [
    synced.map((copy) => syncedCopyLine(copy, style)),
    ...leftBehindBlocks(shown, style),
    hidden > 0 ? [withLimitHint(l10n.t('… and {0} more left behind', hidden))] : [],
  ];
}

function nearCopyLines({ workspace, findings }: Scan, limit: number, style: TextStyle): Lines {
  const pairs = nearCopiesOf(workspace, findings).flatMap(({ representative, copies }) =>
    copies.map(({ document, similarity }) =>
      printableLine(
        `  ${l10n.t('{0} is {1}% the same as {2}', document.path, percentOf(similarity), representative.path)}`,
      ),
    ),
  );
  if (pairs.length === 0) return [];
  const shown = firstOf(pairs, limit);
  const lines = [style.bold(counted(pairs.length, 'near-copy document')), ...shown];
  if (shown.length < pairs.length) lines.push(`  ${andMore(pairs.length - shown.length, 'more document')}`);
  return lines;
}

/** Against a reference library there are no groups, only passages and their sources. */
function passageBlocks({ findings }: Scan, limit: number, style: TextStyle): Lines[] {
  const blocks = firstOf(conflictsFirst(findings), limit).map((finding) => passageLines(finding, style));
  return [...blocks, cutOffNote(findings.length - blocks.length, 'more paragraph')];
}

function triageBlocks(scan: Scan, limit: number, style: TextStyle): Lines[] {
  const all = finish(triageOf(scan.workspace, scan.findings, limit));
  const shown = shownPartOf(all, limit);
  const showsAll = limit === 0;
  return [
    ...conflictBlocks(scan.workspace, { all: all.conflicts, shown: shown.conflicts, showsAll }, style),
    lagLines(lagsOf(scan), limit, style),
    ...rowBlocks({ all: all.rows, shown: shown.rows, showsAll }, style),
    frameBlock({ all: all.frames, shown: shown.frames, showsAll }, style),
    nearCopyLines(scan, limit, style),
  ];
}

export function textReport(scan: Scan, options: TextOptions): string {
  const { limit } = options;
  const style = textStyle(options.isColoured);
  const hasLibrary = scan.workspace.library.length > 0;
  const blocks: Lines[] = [
    options.hasHeading ? [TEXT_HEADING] : [],
    summaryLines(scan, style),
    skippedBlock(scan, style),
    ...outOfSyncBlocks(scan, limit, style),
    ...(hasLibrary ? passageBlocks(scan, limit, style) : triageBlocks(scan, limit, style)),
    rateLines(scan, options, style),
  ];
  const texts = blocks.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
  return `${texts.join('\n\n')}\n`;
}
