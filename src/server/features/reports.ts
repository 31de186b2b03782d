import { isAbsolute } from 'node:path';
import * as l10n from '@vscode/l10n';
import { InputError } from '../../platform/errors';
import type { TaskOptions } from '../../platform/time-slices';
import { REPORT_REQUEST } from '../../protocol/messages';
import { htmlReport } from '../../reports/html/html-report';
import { allFindings } from '../../reports/report';
import { Workspace } from '../../workspace/workspace';
import type { Context } from '../context';
import { withProgress } from '../progress';
import { withSeparateModel } from '../separate-model';

/** The share of a check's progress that goes to reading the files. The rest goes to fitting the model. */
const READING_SHARE = 0.5;
const MOST_SKIPPED_NAMED = 3;

/** One document, to be checked against a folder. */
interface Check {
  /** The workspace in which the editor has the document. */
  home: Workspace;
  file: string;
  library: string;
}

function reportOn(workspace: Workspace): string {
  return htmlReport(workspace, allFindings(workspace));
}

function nothingToCompare(workspace: Workspace): InputError {
  const skipped = workspace.skipped().slice(0, MOST_SKIPPED_NAMED);
  const reasons = skipped.map(({ path, reason }) => `${path}: ${reason}`);
  return new InputError([l10n.t('There is nothing to compare.'), ...reasons].join(' '));
}

/** Reads the folder, and adds the document as the editor has it. */
async function readForCheck({ home, file, library }: Check, task: TaskOptions): Promise<Workspace> {
  const targets = isAbsolute(file) ? [file, library] : [library];
  const config = { ...home.config, include: [], exclude: [], isolated: [] };
  const workspace = new Workspace(home.base, targets, config, [library], home.fileSystem);
  await workspace.sync({ onProgress: (done, total) => task.onProgress?.((done / total) * READING_SHARE) });
  const latest = home.index.document(home.pathOf(file));
  if (latest) workspace.setDraft(file, { text: latest.text, format: latest.format, standalone: true });
  const hasDocument = workspace.index.document(workspace.pathOf(file)) !== undefined;
  const hasSources = workspace.index.size > 1;
  if (!hasDocument || !hasSources) throw nothingToCompare(workspace);
  return workspace;
}

async function reportOnCheck({ connection }: Context, check: Check, task: TaskOptions): Promise<string> {
  const workspace = await readForCheck(check, task);
  const onProgress = (done: number): void => task.onProgress?.(READING_SHARE + done * (1 - READING_SHARE));
  await withSeparateModel(connection, workspace, (model) => model.fit({ ...task, onProgress }));
  return reportOn(workspace);
}

export function addReports(context: Context): void {
  const { connection, roots, documents } = context;
  connection.onRequest(REPORT_REQUEST, async ({ uri = '', against }) => {
    const { workspace } = await roots.ready(uri);
    documents.flush();
    if (against === undefined) return reportOn(workspace);
    const check = { home: workspace, file: roots.fileOf(uri), library: roots.fileOf(against) };
    const title = l10n.t('DupLens: checking the document');
    return withProgress(connection, title, (task) => reportOnCheck(context, check, task));
  });
}
