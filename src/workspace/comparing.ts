/** Comparisons outside an editor: for the CLI and the library. */
import { resolve } from 'node:path';
import * as l10n from '@vscode/l10n';
import { skippedLines } from '../documents/skipped-lines';
import { type Config, type ConfigSources, loadConfig } from '../config/config';
import { ModelClient } from '../models/model-client';
import { getSentenceModel } from '../models/sentence/model-files';
import { reasonOf } from '../platform/errors';
import type { TaskOptions } from '../platform/time-slices';
import { openWorkspace } from './open-workspace';
import type { StageRunner } from './other-words';
import { Workspace } from './workspace';

export interface CorpusOptions extends ConfigSources {
  cwd?: string;
  /** Files and folders that weights and models are fitted on. Without them, the compared texts are the corpus. */
  corpus?: readonly string[];
  warn: (message: string) => void;
  /** Whether it is an error if the config wants the sentence model and it cannot be had. */
  needsSentenceModel?: boolean;
  /** Shows the progress of its download. */
  withProgress?: StageRunner;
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
  return l10n.t('Only words were compared, since the sentence model failed: {0}', reason);
}

/** Gets the sentence model if the config wants it. If that fails, the result is a config that does without. */
async function usableConfig(config: Config, options: CorpusOptions): Promise<Config> {
  if (!config.meaning) return config;
  const { warn, needsSentenceModel, withProgress } = options;
  const download = (task?: TaskOptions): Promise<void> => getSentenceModel(config, task);
  try {
    await (withProgress ? withProgress('Downloading', download) : download());
    return config;
  } catch (error) {
    if (needsSentenceModel) throw error;
    warn(modelFailureNotice(reasonOf(error)));
    return { ...config, meaning: false };
  }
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
  for (const { text } of skippedLines(workspace.skipped())) warn(l10n.t('skipped {0}', text));
  const extraTexts = hasCorpus ? [] : distinctLinesOf(texts);
  const { index, targets } = workspace;
  const config = await usableConfig(workspace.config, options);
  const model = new ModelClient({ index, targets, config }, { warn, extraTexts, hidesRewordings: true });
  try {
    return await run(model, workspace);
  } finally {
    model.dispose();
  }
}
