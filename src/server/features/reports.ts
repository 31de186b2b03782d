import { isAbsolute } from 'node:path';
import * as l10n from '@vscode/l10n';
import { EXTRACTED_TEXT_REQUEST, REPORT_REQUEST, type ReportParams } from '../../protocol/messages';
import { InputError } from '../../platform/errors';
import { readNamedDocument } from '../../documents/read-document';
import { htmlReport } from '../../reports/html/html-report';
import { ModelClient } from '../../models/model-client';
import { allFindings } from '../../reports/report';
import type { TaskOptions } from '../../platform/time-slices';
import { Workspace } from '../../workspace/workspace';
import type { Context } from '../context';
import { fileOfUri } from '../locations';
import { withProgress } from '../progress';

/** Checks one document, as the editor has it, against a folder. */
async function check(
  { connection }: Context,
  from: Workspace,
  file: string,
  library: string,
  task: TaskOptions,
): Promise<string> {
  const workspace = new Workspace(
    from.base,
    isAbsolute(file) ? [file, library] : [library],
    { ...from.config, include: [], exclude: [], isolated: [] },
    [library],
  );
  await workspace.sync({ onProgress: (done, total) => task.onProgress?.(done / total / 2) });
  const open = from.index.document(from.pathOf(file));
  if (open) workspace.setDraft(file, { text: open.text, format: open.format, standalone: true });
  if (!workspace.index.document(workspace.pathOf(file)) || workspace.index.size < 2) {
    throw new InputError(
      [
        l10n.t('There is nothing to compare.'),
        ...workspace
          .skipped()
          .slice(0, 3)
          .map(({ path, reason }) => `${path}: ${reason}`),
      ].join(' '),
    );
  }
  const model = new ModelClient(workspace, { warn: connection.console.warn.bind(connection.console) });
  await model
    .fit({ ...task, onProgress: (done) => task.onProgress?.(0.5 + done / 2) })
    .finally(model.dispose.bind(model));
  return htmlReport(workspace, allFindings(workspace));
}

export function addReports(context: Context): void {
  const { connection, roots, documents } = context;
  connection.onRequest(REPORT_REQUEST, async ({ uri = '', against }: ReportParams): Promise<string | null> => {
    const file = fileOfUri(uri);
    const { workspace } = await roots.ready(file);
    documents.flush();
    if (against === undefined) return htmlReport(workspace, allFindings(workspace));
    return (
      (await withProgress(connection, l10n.t('DupLens: checking the document'), (task) =>
        check(context, workspace, file, fileOfUri(against), task),
      )) ?? null
    );
  });

  connection.onRequest(EXTRACTED_TEXT_REQUEST, async ({ uri }: { uri: string }): Promise<string> => {
    const file = fileOfUri(uri);
    const { workspace } = await roots.ready(file);
    return workspace.index.document(workspace.pathOf(file))?.text ?? (await readNamedDocument(file)).text;
  });
}
