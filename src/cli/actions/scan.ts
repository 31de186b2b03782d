import { resolve } from 'node:path';
import * as l10n from '@vscode/l10n';
import { finish } from '../../engine/math/steps';
import { realPath } from '../../platform/paths';
import { type FailingRules, passes } from '../../reports/failing';
import { REPORT_FORMATS, type ReportFormat } from '../../reports/formats';
import { type Kind, modelsFor } from '../../reports/kinds';
import { withCommas } from '../../reports/numbers';
import { isReport } from '../../reports/openings';
import { inChunks, type Pieces } from '../../reports/pieces';
import { allFindings } from '../../reports/report';
import { narrowed, type Scan, type TextOptions } from '../../reports/scan';
import { checkOnlyDraft } from '../../workspace/checking-draft';
import { linkOnThreads } from '../../workspace/link-on-threads';
import type { Workspace } from '../../workspace/workspace';
import { ExitCode } from '../exit-code';
import type { WorkspaceFlags } from '../flags';
import { applyGitFlags, type GitFlags } from '../git-flags';
import { openWithLinks } from '../opening';
import { refuseToOverwrite } from '../overwriting';
import { readStdin, textOfStdin } from '../stdin';
import { notice, noticeSkipped, showsColour } from '../terminal';

export interface ScanFlags extends WorkspaceFlags, GitFlags, FailingRules {
  format: ReportFormat;
  output?: string;
  limit: number;
  reworded?: boolean;
  only?: Kind[];
  /** The name of the text on the standard input. */
  stdin?: string;
  tracked?: boolean;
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

async function leaveOutUntracked(workspace: Workspace): Promise<void> {
  const { untrackedAmong } = await import('../../git/untracked');
  const files = workspace.index.paths().map((path) => workspace.fileOf(path));
  for (const file of await untrackedAmong(files)) workspace.index.delete(workspace.pathOf(file));
}

/** A clean result for one file is easily taken to mean that no other file has its text. */
function noticeLoneFile(workspace: Workspace): void {
  const { targets, listing } = workspace;
  if (targets.length > 1 || !listing.files.has(targets[0])) return;
  const path = workspace.pathOf(targets[0]);
  notice(
    l10n.t('{0} was compared only with itself. To compare it with the files in a folder, add --against FOLDER.', path),
  );
}

/** A draft that is in no locale could be meant for any. */
function addDraft(workspace: Workspace, file: string, text: string): void {
  const { path, paragraphs } = checkOnlyDraft(workspace, file, text);
  if (workspace.tree.localeOf(path) === undefined) workspace.joinLocales();
  if (paragraphs.length > 0) return;
  const { minLength } = workspace.settings;
  notice(l10n.t('{0} is too short to be checked for copies, which takes a paragraph of {1} words.', path, minLength));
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
  return { limit, maxRate, hasHeading: isToFile, isColoured: !isToFile && showsColour(), warn: notice };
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

/** A report, and whether the scan passes. */
interface Outcome {
  report: Pieces;
  hasPassed: boolean;
}

async function outcomeOf(result: Scan, flags: ScanFlags): Promise<Outcome> {
  const report = await REPORT_FORMATS[flags.format](result, textOptionsOf(flags));
  return { report, hasPassed: passes(result, flags) };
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
  const draft =
    flags.stdin === undefined ? undefined : { file: realPath(resolve(flags.stdin)), bytes: await readStdin() };
  const { workspace, isComplete } = await openWithLinks(paths, flags, async (read) => {
    setAsideEarlierReport(read, flags);
    if (flags.tracked) await leaveOutUntracked(read);
    if (draft) addDraft(read, draft.file, textOfStdin(draft.bytes, read.config.encoding));
  });
  if (!draft) noticeLoneFile(workspace);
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
