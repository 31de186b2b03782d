/** Opens the workspace that a command's paths and flags describe. */
import * as l10n from '@vscode/l10n';
import type { ModelClient, ModelOptions } from '../models/model-client';
import type { TaskOptions } from '../platform/time-slices';
import { isReport } from '../reports/openings';
import { type OpenOptions, openWorkspace } from '../workspace/open-workspace';
import { findOtherWords } from '../workspace/other-words';
import type { Workspace } from '../workspace/workspace';
import type { WorkspaceFlags } from './flags';
import { withPercentProgress, withProgress } from './progress';
import { notice } from './terminal';

export interface ModelRun {
  workspace: Workspace;
  model: ModelClient;
  task: TaskOptions;
}

export interface Reading {
  workspace: Workspace;
  /** False if a model was asked for and has failed. */
  isComplete: boolean;
}

export async function openWithFlags(
  paths: string[],
  flags: WorkspaceFlags & { stdin?: string },
  whileReading?: OpenOptions['whileReading'],
): Promise<Workspace> {
  const { config, against, across, boilerplate, threshold, minLength, layout, meaning, encoding } = flags;
  const overrides = { threshold, minLength, meaning, encoding };
  const options = {
    file: config,
    against,
    across: across ? { isReport } : undefined,
    boilerplate,
    ignoresLayout: !layout,
    expectsDraft: flags.stdin !== undefined,
    overrides,
  };
  const workspace = await withProgress(l10n.t('Reading'), (onProgress) =>
    openWorkspace(paths, { ...options, onProgress, whileReading }),
  );
  process.once('exit', () => workspace.saveLinks());
  return workspace;
}

/** Gives a workspace's model, which is made when it is first asked for, and ends its process afterwards. */
async function withClient<Result>(
  run: (modelOf: (workspace: Workspace) => ModelClient) => Promise<Result>,
  options: Pick<ModelOptions, 'hidesRewordings'> = {},
): Promise<Result> {
  const { ModelClient } = await import('../models/model-client');
  let model: ModelClient | undefined;
  try {
    return await run((workspace) => {
      model ??= new ModelClient(workspace, { ...options, warn: notice });
      return model;
    });
  } finally {
    model?.dispose();
  }
}

/** The model process starts on another core while files are still being read. */
function openBeside(
  modelOf: (workspace: Workspace) => ModelClient,
  paths: string[],
  flags: WorkspaceFlags,
): Promise<Workspace> {
  return openWithFlags(paths, flags, (partlyRead) => {
    modelOf(partlyRead).prepare();
  });
}

/** Reads a workspace, and runs a task on its model under a progress bar. */
export function withModel<Result>(
  paths: string[],
  flags: WorkspaceFlags,
  run: (run: ModelRun) => Promise<Result>,
): Promise<Result> {
  const readAndRun = async (modelOf: (workspace: Workspace) => ModelClient): Promise<Result> => {
    const workspace = await openBeside(modelOf, paths, flags);
    return withPercentProgress(l10n.t('Fitting'), (task) => run({ workspace, model: modelOf(workspace), task }));
  };
  return withClient(readAndRun, { hidesRewordings: true });
}

async function linkOtherWords(workspace: Workspace, model: ModelClient): Promise<Reading> {
  const failures = await findOtherWords(workspace, model, withPercentProgress);
  for (const failure of failures) notice(failure);
  return { workspace, isComplete: failures.length === 0 };
}

/** Reads a workspace, with the links of each model that the flags or its config ask for. */
export async function openWithLinks(
  paths: string[],
  flags: WorkspaceFlags & { reworded?: boolean },
  afterReading?: (workspace: Workspace) => Promise<void>,
): Promise<Reading> {
  if (flags.reworded || flags.meaning) {
    return withClient(async (modelOf) => {
      const workspace = await openBeside(modelOf, paths, flags);
      await afterReading?.(workspace);
      return linkOtherWords(workspace, modelOf(workspace));
    });
  }
  const workspace = await openWithFlags(paths, flags);
  await afterReading?.(workspace);
  if (!workspace.config.meaning) return { workspace, isComplete: true };
  return withClient((modelOf) => linkOtherWords(workspace, modelOf(workspace)));
}
