import { resolve } from 'node:path';
import { realPath } from '../../platform/paths';
import { REPORT_FORMATS, type ReportFormat } from '../../reports/formats';
import { type Kind, modelsFor } from '../../reports/kinds';
import { counted } from '../../reports/numbers';
import { isReport } from '../../reports/openings';
import { documentRates } from '../../reports/rates';
import { allFindings, reportedDocuments } from '../../reports/report';
import { lagsOf, narrowed, outOfSyncOf, type Scan } from '../../reports/scan';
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
function setAsideEarlierReport(workspace: Workspace, { output, config }: ScanFlags): void {
  if (output === undefined) return;
  refuseToOverwrite(output, {
    inputs: config === undefined ? [] : [config],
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
  notice(`${counted(baseline.entries.length, 'group')} accepted in ${path}.`);
}

async function writeReport(result: Scan, { format, output, limit, maxRate }: ScanFlags): Promise<void> {
  const isToFile = output !== undefined;
  const options = { limit, maxRate, hasHeading: isToFile, isColoured: !isToFile && showsColour() };
  const report = await REPORT_FORMATS[format](result, options);
  if (isToFile) {
    const { writeWhole } = await import('../../platform/write-file');
    writeWhole(output, report);
  } else {
    process.stdout.write(report);
  }
  // A text report on the terminal has shown them already.
  if (isToFile || format !== 'text') noticeSkipped(result.workspace);
}

/** A page that lags cannot be accepted, so it fails a scan only if its severity says so, or it was asked for. */
function failsOnLags(result: Scan): boolean {
  return result.only ? lagsOf(result).length > 0 : failsOnTranslations(result.workspace);
}

function passes(result: Scan, maxRate: number | undefined): boolean {
  const { workspace, findings } = result;
  const isTooDuplicated =
    maxRate === undefined
      ? findings.length > 0
      : documentRates(reportedDocuments(workspace), findings).some(({ rate }) => rate > maxRate);
  return !isTooDuplicated && outOfSyncOf(result).length === 0 && !failsOnLags(result);
}

export async function scan(paths: string[], givenFlags: ScanFlags): Promise<void> {
  const flags = { ...givenFlags, ...modelsFor(givenFlags.only) };
  const { workspace, isComplete } = await openWithLinks(paths, flags, (read) => {
    setAsideEarlierReport(read, flags);
  });
  await workspace.loadBaseline();
  await applyGitFlags(workspace, flags, { isReadOnly: true });
  if (flags.updateBaseline && isComplete) await acceptAll(workspace, flags);
  const result = narrowed({ workspace, findings: allFindings(workspace) }, flags.only);
  await writeReport(result, flags);
  if (!isComplete) process.exitCode = ExitCode.Failed;
  else if (!passes(result, flags.maxRate)) process.exitCode = ExitCode.Findings;
}
