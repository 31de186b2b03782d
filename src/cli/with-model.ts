import type { Model } from '../workspace/model/model';
import type { TaskOptions } from '../workspace/time-slices';
import type { Workspace } from '../workspace/workspace';
import { openWithFlags, type WorkspaceFlags } from './options';
import { notice, withProgress } from './terminal';

export interface ModelRun {
  workspace: Workspace;
  model: Model;
  task: TaskOptions;
}

/** Reads a workspace, and runs a task on its model under a progress bar. */
export async function withModel<Result>(
  paths: string[],
  flags: WorkspaceFlags,
  run: (run: ModelRun) => Promise<Result>,
): Promise<Result> {
  const { Model } = await import('../workspace/model/model');
  let model: Model | undefined;
  const modelOf = (workspace: Workspace): Model => (model ??= new Model(workspace, { warn: notice }));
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
