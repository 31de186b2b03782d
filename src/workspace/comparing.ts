/** Comparisons outside an editor: for the CLI and the library. */
import { resolve } from 'node:path';
import { type ConfigSources, loadConfig } from '../config/config';
import { ModelClient } from '../models/model-client';
import type { TaskOptions } from '../platform/time-slices';
import { openWorkspace } from './open-workspace';
import { Workspace } from './workspace';

export interface CorpusOptions extends ConfigSources {
  cwd?: string;
  /** Files and folders that weights and models are fitted on. Without them, the compared texts are the corpus. */
  corpus?: readonly string[];
  warn: (message: string) => void;
  /** Whether it is an error if the config wants the sentence model and it cannot be had. */
  needsSentenceModel?: boolean;
  /** Shows the progress of its download. */
  withProgress?: (label: string, run: (task: TaskOptions) => Promise<unknown>) => Promise<unknown>;
}

/** A workspace with no files, and the config that holds in `cwd`. */
async function emptyWorkspace(options: CorpusOptions): Promise<Workspace> {
  const { cwd = '.', file, fileSystem } = options;
  const folder = resolve(cwd);
  const config = await loadConfig(folder, { ...options, file: file && resolve(folder, file) });
  return new Workspace(folder, [], config, [], fileSystem);
}

function distinctLinesOf(texts: readonly string[]): string[] {
  const lines = new Set(texts.flatMap((text) => text.split('\n')));
  return [...lines].filter((line) => line.trim() !== '');
}

export function modelFailureNotice(reason: string): string {
  return `Only words were compared, since the sentence model failed: ${reason}`;
}

/** Runs a task on a model of the corpus, and ends its process afterwards. */
export async function withCorpus<Result>(
  texts: readonly string[],
  options: CorpusOptions,
  run: (model: ModelClient, workspace: Workspace) => Promise<Result>,
): Promise<Result> {
  const { corpus = [], warn } = options;
  const hasCorpus = corpus.length > 0;
  const workspace = hasCorpus
    ? await openWorkspace(corpus, { ...options, ignoresLayout: true })
    : await emptyWorkspace(options);
  for (const { path, reason } of workspace.skipped()) warn(`skipped ${path}: ${reason}`);
  const extraTexts = hasCorpus ? [] : distinctLinesOf(texts);
  const model = new ModelClient(workspace, { warn, extraTexts, hidesRewordings: true });
  try {
    return await run(model, workspace);
  } finally {
    model.dispose();
  }
}
