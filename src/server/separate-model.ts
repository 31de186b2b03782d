import type { Connection } from 'vscode-languageserver';
import { ModelClient } from '../models/model-client';
import type { Workspace } from '../workspace/workspace';
import { warningLog } from './messages';

/** Runs a job in a model process of its own, which a rescan does not end, and which ends with the job. */
export async function withSeparateModel<Result>(
  connection: Connection,
  workspace: Workspace,
  run: (model: ModelClient) => Promise<Result>,
): Promise<Result> {
  const model = new ModelClient(workspace, { warn: warningLog(connection) });
  try {
    return await run(model);
  } finally {
    model.dispose();
  }
}
