/** Checks submissions against each other, as their files are saved. */
import * as l10n from '@vscode/l10n';
import { InputError } from '../../platform/errors';
import { runSliced, type TaskOptions } from '../../platform/time-slices';
import { SUBMISSIONS_REQUEST, type SubmissionsParams } from '../../protocol/submissions';
import { acrossOf } from '../../reports/across/across';
import { acrossHtmlPieces } from '../../reports/across/html';
import { isReport } from '../../reports/openings';
import { joinedInSteps } from '../../reports/pieces';
import { findingsInSteps } from '../../reports/report';
import { skippedLines } from '../../documents/skipped-lines';
import { findOtherWords } from '../../workspace/other-words';
import { submissionsWorkspace, whyNotComparable } from '../../workspace/submissions';
import type { Workspace } from '../../workspace/workspace';
import type { Context } from '../context';
import { showWarning } from '../messages';
import { withProgress } from '../progress';
import { withSeparateModel } from '../separate-model';

const MOST_SKIPPED_NAMED = 3;

async function read({ roots }: Context, params: SubmissionsParams, task: TaskOptions): Promise<Workspace> {
  const { base, config: homeConfig, fileSystem } = (await roots.ready(params.uris[0])).workspace;
  const filesOf = (uris: readonly string[]): string[] => uris.map((uri) => roots.fileOf(uri));
  const boilerplate = [...homeConfig.boilerplate, ...filesOf(params.boilerplate)];
  // A project may well leave out of its own check the folder that submissions are put in.
  const config = { ...homeConfig, include: [], exclude: [], boilerplate };
  const workspace = submissionsWorkspace(base, filesOf(params.uris), { config, fileSystem, isReport });
  await workspace.sync({
    onProgress: (done, total) => {
      task.signal?.throwIfAborted();
      task.onProgress?.(done / total);
    },
  });
  const problem = whyNotComparable(workspace);
  if (problem === undefined) return workspace;
  const reasons = skippedLines(workspace.skipped()).slice(0, MOST_SKIPPED_NAMED);
  throw new InputError([problem, ...reasons.map(({ text }) => text)].join(' '));
}

async function addOtherWords({ connection }: Context, workspace: Workspace, task: TaskOptions): Promise<void> {
  const failures = await withSeparateModel(connection, workspace, (model) =>
    findOtherWords(workspace, model, (_, run) => run(task)),
  );
  task.signal?.throwIfAborted();
  for (const failure of failures) showWarning(connection, failure);
}

/** The first and the second half of a task's progress. */
function halvesOf(task: TaskOptions): { first: TaskOptions; second: TaskOptions } {
  return {
    first: { ...task, onProgress: (done) => task.onProgress?.(done / 2) },
    second: { ...task, onProgress: (done) => task.onProgress?.((1 + done) / 2) },
  };
}

async function reportOn(context: Context, params: SubmissionsParams, task: TaskOptions): Promise<string> {
  const { first, second } = halvesOf(task);
  const workspace = await read(context, params, first);
  if (workspace.config.meaning) await addOtherWords(context, workspace, second);
  const findings = await runSliced(findingsInSteps(workspace), second);
  const across = await runSliced(acrossOf({ workspace, findings }), second);
  return runSliced(joinedInSteps(acrossHtmlPieces(across)), second);
}

export function addSubmissions(context: Context): void {
  const { connection } = context;
  connection.onRequest(SUBMISSIONS_REQUEST, (params) =>
    withProgress(connection, l10n.t('DupLens: comparing the submissions'), (task) => reportOn(context, params, task)),
  );
}
