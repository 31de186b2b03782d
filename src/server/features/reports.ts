import { basename, isAbsolute } from 'node:path';
import * as l10n from '@vscode/l10n';
import { finish, type Steps } from '../../engine/math/steps';
import { InputError } from '../../platform/errors';
import { runSliced, type TaskOptions } from '../../platform/time-slices';
import { REPORT_REQUEST } from '../../protocol/messages';
import { htmlPieces } from '../../reports/html/html-report';
import { joinedInSteps } from '../../reports/pieces';
import { findingsInSteps } from '../../reports/report';
import { skippedLines } from '../../documents/skipped-lines';
import { findMeanings } from '../../workspace/other-words';
import type { Skipped } from '../../workspace/indexed-folder';
import { Workspace } from '../../workspace/workspace';
import { unlessOvertaken } from '../beside-typing';
import type { Context } from '../context';
import { showWarning } from '../messages';
import { withProgress } from '../progress';
import { withSeparateModel } from '../separate-model';

/** The share of a check's progress that goes to reading the files. The rest goes to fitting the model. */
const READING_SHARE = 0.5;
/** With the sentence model, which takes far longer, the share that goes to both of those. */
const SHARE_BEFORE_MEANING = 0.2;
const MOST_SKIPPED_NAMED = 3;

/** One document, to be checked against a folder. */
interface Check {
  /** The workspace in which the editor has the document. */
  home: Workspace;
  file: string;
  library: string;
}

function* reportOn(workspace: Workspace): Steps<string> {
  const findings = yield* findingsInSteps(workspace);
  return yield* joinedInSteps(htmlPieces({ workspace, findings }));
}

/** A change does not put the report off for ever: the second attempt has no pause. */
async function reportOnRoot(context: Context, workspace: Workspace, task: TaskOptions): Promise<string> {
  const report = await unlessOvertaken(context, reportOn(workspace), task);
  return report ?? finish(reportOn(workspace));
}

function withReasons(problem: string, skipped: readonly Skipped[]): InputError {
  const reasons = skippedLines(skipped).slice(0, MOST_SKIPPED_NAMED);
  return new InputError([problem, ...reasons.map(({ text }) => text)].join(' '));
}

function refuseEmptyCheck(workspace: Workspace, { file, library }: Check): void {
  const path = workspace.pathOf(file);
  if (!workspace.index.document(path)) {
    const own = workspace.skipped().filter((skipped) => skipped.path === path);
    throw withReasons(l10n.t('The document cannot be checked.'), own);
  }
  if (workspace.index.size === 1) {
    const problem = l10n.t('There is no document to check against in {0}.', basename(library));
    throw withReasons(problem, workspace.skipped());
  }
}

/** Reads the folder, and adds the document as the editor has it. */
async function readForCheck(check: Check, task: TaskOptions): Promise<Workspace> {
  const { home, file, library } = check;
  const targets = isAbsolute(file) ? [file, library] : [library];
  const config = { ...home.config, include: [], exclude: [], isolated: [] };
  const workspace = new Workspace(home.base, targets, config, [library], home.fileSystem);
  await workspace.sync({ onProgress: (done, total) => task.onProgress?.((done / total) * READING_SHARE) });
  const latest = home.index.document(home.pathOf(file));
  if (latest) workspace.setDraft(file, { text: latest.text, format: latest.format, standalone: true });
  refuseEmptyCheck(workspace, check);
  return workspace;
}

/** A task whose progress is a stretch of another's. */
function stageOf(task: TaskOptions, from: number, to: number): TaskOptions {
  return { ...task, onProgress: (done) => task.onProgress?.(from + done * (to - from)) };
}

async function reportOnCheck({ connection }: Context, check: Check, task: TaskOptions): Promise<string> {
  const fittedAt = check.home.config.meaning ? SHARE_BEFORE_MEANING : 1;
  const wordStages = stageOf(task, 0, fittedAt);
  const workspace = await readForCheck(check, wordStages);
  await withSeparateModel(connection, workspace, async (model) => {
    await model.fit(stageOf(wordStages, READING_SHARE, 1));
    const failure = await findMeanings(workspace, model, (_, run) => run(stageOf(task, fittedAt, 1)));
    task.signal?.throwIfAborted();
    if (failure) showWarning(connection, failure);
  });
  return runSliced(reportOn(workspace), { signal: task.signal });
}

export function addReports(context: Context): void {
  const { connection, roots, documents } = context;
  connection.onRequest(REPORT_REQUEST, async ({ uri = '', against }) => {
    const { workspace } = await roots.ready(uri);
    documents.flush();
    if (against === undefined) {
      return withProgress(connection, l10n.t('DupLens: making the report'), (task) =>
        reportOnRoot(context, workspace, task),
      );
    }
    const check = { home: workspace, file: roots.fileOf(uri), library: roots.fileOf(against) };
    const title = l10n.t('DupLens: checking the document');
    return withProgress(connection, title, (task) => reportOnCheck(context, check, task));
  });
}
