import type { ModelClient } from '../models/model-client';
import type { TaskOptions } from '../platform/time-slices';
import type { Workspace } from '../workspace/workspace';
import { openWithFlags, type WorkspaceFlags } from './options';
import { notice, withProgress } from './terminal';

export interface ModelRun {
  workspace: Workspace;
  model: ModelClient;
  task: TaskOptions;
}

/** Reads a workspace, and runs a task on its model under a progress bar. */
export async function withModel<Result>(
  paths: string[],
  flags: WorkspaceFlags,
  run: (run: ModelRun) => Promise<Result>,
): Promise<Result> {
  const { ModelClient } = await import('../models/model-client');
  let model: ModelClient | undefined;
  const modelOf = (workspace: Workspace): ModelClient => (model ??= new ModelClient(workspace, { warn: notice }));
  try {
    const workspace = await openWithFlags(paths, flags, (reading) => {
      modelOf(reading).prepare();
    });
    return await withProgress('Fitting', (onProgress) =>
      run({
        workspace,
        model: modelOf(workspace),
        task: { onProgress: (done) => onProgress?.(Math.round(done * 100), 100) },
      }),
    );
  } finally {
    model?.dispose();
  }
}
