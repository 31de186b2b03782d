import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { InputError } from '../../workspace/errors';
import { realPath } from '../../workspace/files/paths';
import { allFindings } from '../../workspace/report';
import type { Workspace } from '../../workspace/workspace';
import { addWorkspaceFlags, openWithFlags, parseCount, type WorkspaceFlags } from '../options';
import { REPORT_HEADING } from '../reporters/reporter';
import { REPORTERS } from '../reporters/reporters';
import { ExitCode, notice } from '../terminal';

interface ScanFlags extends WorkspaceFlags {
  format: keyof typeof REPORTERS;
  output?: string;
  limit: number;
}

export function addScanCommand(program: Command): void {
  const command = program
    .command('scan')
    .description('report duplicated paragraphs')
    .argument('[paths...]', 'files and folders (default: the current folder)')
    .addOption(new Option('-f, --format <format>', 'the form of the report').choices(Object.keys(REPORTERS)).default('text'))
    .option('-o, --output <file>', 'write the report to a file')
    .option('--limit <groups>', 'the most groups in a text report; 0 shows every group and copy', parseCount, 25);
  addWorkspaceFlags(command).action(scan);
}

async function scan(paths: string[], flags: ScanFlags): Promise<void> {
  const { format, output, limit } = flags;
  const workspace = await openWithFlags(paths, flags);
  if (output !== undefined) setAsideEarlierReport(workspace, output);
  const findings = allFindings(workspace);
  const { render } = await REPORTERS[format]();
  const report = render({ workspace, findings, limit, toFile: output !== undefined });
  if (output === undefined) process.stdout.write(report);
  else (await import('../../workspace/files/write-file')).writeWhole(output, report);
  if (output !== undefined || format !== 'text') {
    for (const { path, reason } of workspace.skipped()) notice(`skipped ${path}: ${reason}`);
  }
  process.exitCode = findings.length > 0 ? ExitCode.Findings : ExitCode.Clean;
}

/** The output file may be among the documents. An earlier report is not scanned, and anything else is not overwritten. */
function setAsideEarlierReport(workspace: Workspace, output: string): void {
  const file = realPath(resolve(output));
  if (!workspace.listing.files.has(file)) return;
  const path = workspace.pathOf(file);
  const text = workspace.index.document(path)?.text;
  if (text === undefined || !(text === '' || text.startsWith(REPORT_HEADING) || text.startsWith('{"schema":'))) {
    throw new InputError(`${output} is one of the scanned documents, so the report was not written over it.`);
  }
  workspace.index.delete(path);
}
