/** The checks of a single scan that need a model: `--reworded` and `--meaning`. */
import * as l10n from '@vscode/l10n';
import type { ModelClient } from '../models/model-client';
import { reasonOf } from '../platform/errors';
import type { TaskOptions } from '../platform/time-slices';
import type { Workspace } from './workspace';

/** Runs one stage of the work, perhaps under a progress bar with this label. */
export type StageRunner = (label: string, run: (task: TaskOptions) => Promise<unknown>) => Promise<unknown>;

const WITHOUT_PROGRESS: StageRunner = (_, run) => run({});

/** Puts the sentence model's links in the index, if the config asks for them. Returns why it could not, if so. */
export async function findMeanings(
  workspace: Workspace,
  model: ModelClient,
  runStage = WITHOUT_PROGRESS,
): Promise<string | undefined> {
  const { config } = workspace;
  if (!config.meaning) return undefined;
  try {
    const { getSentenceModel } = await import('../models/sentence/model-files');
    await runStage(l10n.t('Downloading the model'), (task) => getSentenceModel(config, task));
    await runStage(l10n.t('Reading for meaning'), (task) => model.findMeanings(task));
    return undefined;
  } catch (error) {
    return l10n.t('Paraphrases and translations were not checked: {0}', reasonOf(error));
  }
}

/** Puts the links of both models in the index. Returns what could not be checked, and why. */
export async function findOtherWords(
  workspace: Workspace,
  model: ModelClient,
  runStage: StageRunner,
): Promise<string[]> {
  const failures: string[] = [];
  try {
    await runStage(l10n.t('Fitting'), (task) => model.fit(task));
  } catch (error) {
    failures.push(l10n.t('Reworded paragraphs were not checked: {0}', reasonOf(error)));
  }
  const failure = await findMeanings(workspace, model, runStage);
  return failure ? [...failures, failure] : failures;
}
