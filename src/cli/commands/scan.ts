import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { reasonOf } from '../../platform/errors';
import { refuseToOverwrite } from '../overwriting';
import { realPath } from '../../platform/paths';
import { documentRates } from '../../reports/rates';
import { allFindings, reportedDocuments } from '../../reports/report';
import type { Workspace } from '../../workspace/workspace';
import {
  addWorkspaceFlags,
  formatOption,
  openWithFlags,
  parseCount,
  parsePercent,
  type WorkspaceFlags,
} from '../options';
import { isReport } from '../../reports/formats/reporter';
import { REPORTERS } from '../../reports/formats/reporters';
import { counted, ExitCode, notice, noticeSkipped } from '../terminal';
import { withModel } from '../with-model';

interface ScanFlags extends WorkspaceFlags {
  format: keyof typeof REPORTERS;
  output?: string;
  limit: number;
  reworded?: boolean;
  maxRate?: number;
  changed?: string | true;
  updateBaseline?: boolean;
}

export function addScanCommand(program: Command): void {
  const command = program
    .command('scan')
    .description('report duplicated paragraphs')
    .argument('[paths...]', 'files and folders (default: the current folder)')
    .addOption(formatOption(Object.keys(REPORTERS)))
    .option('--reworded', 'also find paragraphs that say the same in other words')
    .option(
      '--against <path>',
      'check only against this reference library; may be repeated',
      (path, earlier?: string[]) => [...(earlier ?? []), path],
    )
    .option('--max-rate <percent>', 'fail only if a document is more duplicated than this', parsePercent)
    .option(
      '--changed [ref]',
      'report only on files that differ from the last commit, or from where the work left <ref>',
    )
    .addOption(new Option('--update-baseline', 'accept every finding').conflicts(['changed', 'against']))
    .option('-o, --output <file>', 'write the report to a file')
    .option('--limit <groups>', 'the most groups in a text report; 0 shows every group and copy', parseCount, 25);
  addWorkspaceFlags(command).action(scan);
}

async function scan(paths: string[], flags: ScanFlags): Promise<void> {
  const { format, output, limit, maxRate } = flags;
  const { workspace, isComplete } = await read(paths, flags);
  await workspace.loadBaseline();
  if (flags.changed !== undefined) {
    const changed = (await import('../../git/changed-files')).changedFiles(
      workspace.config.folder,
      flags.changed === true ? undefined : flags.changed,
    );
    workspace.isReported = (path) => changed.has(workspace.fileOf(path));
  }
  if (flags.updateBaseline && isComplete) {
    const baseline = workspace.baseline ?? (await workspace.openBaseline());
    baseline.acceptAll(flags.reworded === true);
    notice(
      `${counted(baseline.entries.length, 'group')} accepted in ${workspace.pathOf(workspace.config.baselineFile)}.`,
    );
  }
  const findings = allFindings(workspace);
  const { render } = await REPORTERS[format]();
  const report = render({ workspace, findings, limit, maxRate, toFile: output !== undefined });
  if (output === undefined) process.stdout.write(report);
  else (await import('../../platform/write-file')).writeWhole(output, report);
  if (output !== undefined || format !== 'text') noticeSkipped(workspace);
  const fails =
    maxRate === undefined
      ? findings.length > 0
      : documentRates(reportedDocuments(workspace), findings).some(({ rate }) => rate > maxRate);
  process.exitCode = !isComplete
    ? ExitCode.Failed
    : fails || workspace.outOfSync().length > 0
      ? ExitCode.Findings
      : ExitCode.Clean;
}

async function read(paths: string[], flags: ScanFlags): Promise<{ workspace: Workspace; isComplete: boolean }> {
  if (!flags.reworded) {
    const workspace = await openWithFlags(paths, flags);
    setAsideEarlierReport(workspace, flags);
    return { workspace, isComplete: true };
  }
  return withModel(paths, flags, async ({ workspace, model, task }) => {
    setAsideEarlierReport(workspace, flags);
    try {
      await model.fit(task);
      return { workspace, isComplete: true };
    } catch (error) {
      // The other kinds are still reported.
      notice(`Reworded paragraphs were not checked: ${reasonOf(error)}`);
      return { workspace, isComplete: false };
    }
  });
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
