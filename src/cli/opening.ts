/** Opens the workspace that a command's paths and flags describe. */
import type { ModelClient } from '../models/model-client';
import type { TaskOptions } from '../platform/time-slices';
import { type OpenOptions, openWorkspace } from '../workspace/open-workspace';
import type { Workspace } from '../workspace/workspace';
import type { WorkspaceFlags } from './flags';
import { withPercentProgress, withProgress } from './progress';
import { notice } from './terminal';

export interface ModelRun {
  workspace: Workspace;
  model: ModelClient;
  task: TaskOptions;
}

export function openWithFlags(
  paths: string[],
  { config, against, threshold, minLength, layout, meaning }: WorkspaceFlags,
  whileReading?: OpenOptions['whileReading'],
): Promise<Workspace> {
  const options = { file: config, against, ignoresLayout: !layout, overrides: { threshold, minLength, meaning } };
  return withProgress('Reading', (onProgress) => openWorkspace(paths, { ...options, onProgress, whileReading }));
}

/** Reads a workspace, runs a task on its model under a progress bar, and ends the model process. */
export async function withModel<Result>(
  paths: string[],
  flags: WorkspaceFlags,
  run: (run: ModelRun) => Promise<Result>,
): Promise<Result> {
  const { ModelClient } = await import('../models/model-client');
  let model: ModelClient | undefined;
  const modelOf = (workspace: Workspace): ModelClient => {
    model ??= new ModelClient(workspace, { warn: notice });
    return model;
  };
  try {
    // The model process starts on another core while files are still being read.
    const workspace = await openWithFlags(paths, flags, (partlyRead) => {
      modelOf(partlyRead).prepare();
    });
    return await withPercentProgress('Fitting', (task) => run({ workspace, model: modelOf(workspace), task }));
  } finally {
    model?.dispose();
  }
}
