import { resolve } from 'node:path';
import * as l10n from '@vscode/l10n';
import { finish } from '../../engine/math/steps';
import { realPath } from '../../platform/paths';
import { REPORT_FORMATS, type ReportFormat } from '../../reports/formats';
import { type Kind, modelsFor } from '../../reports/kinds';
import { withCommas } from '../../reports/numbers';
import { isReport } from '../../reports/openings';
import { inChunks, type Pieces } from '../../reports/pieces';
import { allFindings, bareRatesOf } from '../../reports/report';
import { lagsOf, narrowed, outOfSyncOf, type Scan, type TextOptions } from '../../reports/scan';
import { linkOnThreads } from '../../workspace/link-on-threads';
import { failsOnTranslations } from '../../workspace/translations';
import type { Workspace } from '../../workspace/workspace';
import { ExitCode } from '../exit-code';
import type { WorkspaceFlags } from '../flags';
import { applyGitFlags, type GitFlags } from '../git-flags';
import { openWithLinks } from '../opening';
import { refuseToOverwrite } from '../overwriting';
import { notice, noticeSkipped, showsColour } from '../terminal';

export interface ScanFlags extends WorkspaceFlags, GitFlags {
  format: ReportFormat;
  output?: string;
  limit: number;
  reworded?: boolean;
  only?: Kind[];
  maxRate?: number;
  updateBaseline?: boolean;
}

/** An earlier report is not scanned, and nothing else of value is overwritten. */
function setAsideEarlierReport(workspace: Workspace, { output, config, boilerplate = [] }: ScanFlags): void {
  if (output === undefined) return;
  refuseToOverwrite(output, {
    inputs: config === undefined ? boilerplate : [config, ...boilerplate],
    formats: workspace.config.formats,
    isEarlierOutput: isReport,
  });
  workspace.index.delete(workspace.pathOf(realPath(resolve(output))));
}

async function acceptAll(workspace: Workspace, { reworded = false }: ScanFlags): Promise<void> {
  const baseline = workspace.baseline ?? (await workspace.openBaseline());
  baseline.acceptAll(reworded);
  baseline.acceptDifferences(workspace.leftBehind?.lackedEdits() ?? []);
  const path = workspace.pathOf(workspace.config.baselineFile);
  const count = baseline.entries.length;
  if (count === 1) notice(l10n.t('1 group accepted in {0}.', path));
  else notice(l10n.t('{0} groups accepted in {1}.', withCommas(count), path));
}

function textOptionsOf({ output, limit, maxRate }: ScanFlags): TextOptions {
  const isToFile = output !== undefined;
  return { limit, maxRate, hasHeading: isToFile, isColoured: !isToFile && showsColour() };
}

/** Waits for each chunk to be taken, so that a slow reader holds back the making of the next. */
async function printReport(report: Pieces): Promise<void> {
  for (const chunk of inChunks(report)) await new Promise((resolve) => process.stdout.write(chunk, resolve));
}

async function writeReport(report: Pieces, workspace: Workspace, { format, output }: ScanFlags): Promise<void> {
  const noticeUnshown = (): void => {
    // A text report on the terminal has shown them already.
    if (output !== undefined || format !== 'text') noticeSkipped(workspace);
  };
  if (output === undefined) {
    // A reader that has seen enough, such as `head`, ends the process.
    process.once('exit', noticeUnshown);
    await printReport(report).finally(() => process.off('exit', noticeUnshown));
  } else {
    const { writeWholeFrom } = await import('../../platform/write-file');
    await writeWholeFrom(output, inChunks(report));
  }
  noticeUnshown();
}

/** A page that lags cannot be accepted, so it fails a scan only if its severity says so, or it was asked for. */
function failsOnLags(result: Scan): boolean {
  return result.only ? lagsOf(result).length > 0 : failsOnTranslations(result.workspace);
}

function passes(result: Scan, maxRate: number | undefined): boolean {
  const isTooDuplicated =
    maxRate === undefined ? result.findings.length > 0 : bareRatesOf(result).some((rate) => rate > maxRate);
  return !isTooDuplicated && outOfSyncOf(result).length === 0 && !failsOnLags(result);
}

/** A report, and whether the scan passes. */
interface Outcome {
  report: Pieces;
  hasPassed: boolean;
}

async function outcomeOf(result: Scan, flags: ScanFlags): Promise<Outcome> {
  const report = await REPORT_FORMATS[flags.format](result, textOptionsOf(flags));
  return { report, hasPassed: passes(result, flags.maxRate) };
}

async function outcomeAcross(result: Scan, flags: ScanFlags): Promise<Outcome> {
  const { acrossOf, passesAcross } = await import('../../reports/across/across');
  const { acrossReport } = await import('../../reports/across/formats');
  const across = finish(acrossOf(result));
  const report = await acrossReport(across, flags.format, textOptionsOf(flags));
  return { report, hasPassed: passesAcross(across, flags.maxRate) };
}

export async function scan(paths: string[], givenFlags: ScanFlags): Promise<void> {
  const flags = { ...givenFlags, ...modelsFor(givenFlags.only) };
  const { workspace, isComplete } = await openWithLinks(paths, flags, (read) => {
    setAsideEarlierReport(read, flags);
  });
  await workspace.loadBaseline();
  await applyGitFlags(workspace, flags, { isReadOnly: true });
  await linkOnThreads(workspace);
  if (flags.updateBaseline && isComplete) await acceptAll(workspace, flags);
  const result = narrowed({ workspace, findings: allFindings(workspace) }, flags.only);
  const { report, hasPassed } = await (flags.across ? outcomeAcross : outcomeOf)(result, flags);
  // The exit code comes first, since the reader may leave before the report's end.
  if (!isComplete) process.exitCode = ExitCode.Failed;
  else if (!hasPassed) process.exitCode = ExitCode.Findings;
  await writeReport(report, workspace, flags);
}
