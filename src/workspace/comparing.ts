/** Comparisons outside an editor: for the CLI and the library. */
import { resolve } from 'node:path';
import { type Format, proseOf } from '../engine/formats/format';
import { type ConfigSources, loadConfig } from '../config/config';
import { ModelClient } from '../models/model-client';
import { openWorkspace } from './open-workspace';
import { Workspace } from './workspace';

export interface CorpusOptions extends ConfigSources {
  cwd?: string;
  /** Files and folders that weights and models are fitted on. Without them, the compared texts are the corpus. */
  corpus?: readonly string[];
  warn: (message: string) => void;
}

/** The prose of a document, or of a part of one: a line for each block. What has no block, such as code, is taken as it is. */
export function proseOfAll(text: string, format: Format): string {
  const blocks = format.blocks(text, true);
  return blocks.length > 0
    ? blocks.map(({ start, end }) => proseOf(text.slice(start, end), format)).join('\n')
    : text.trim();
}

/** Runs a task on a model of the corpus, and ends its process afterwards. */
export async function withCorpus<Result>(
  texts: readonly string[],
  options: CorpusOptions,
  run: (model: ModelClient, workspace: Workspace) => Promise<Result>,
): Promise<Result> {
  const { corpus = [], warn, cwd = '.', file } = options;
  const folder = resolve(cwd);
  const workspace =
    corpus.length > 0
      ? await openWorkspace(corpus, options)
      : new Workspace(folder, [], await loadConfig(folder, { ...options, file: file && resolve(folder, file) }));
  for (const { path, reason } of workspace.skipped()) warn(`skipped ${path}: ${reason}`);
  const extraTexts =
    corpus.length > 0 ? [] : [...new Set(texts.flatMap((text) => text.split('\n')))].filter((text) => text.trim());
  const model = new ModelClient(workspace, { warn, extraTexts, hidesRewordings: true });
  try {
    return await run(model, workspace);
  } finally {
    model.dispose();
  }
}
