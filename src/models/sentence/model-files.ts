/** Getting the sentence model. A front end does it in its own process, before it asks for any vector. */
import * as l10n from '@vscode/l10n';
import type { Config } from '../../config/config';
import { InputError } from '../../platform/errors';
import type { DownloadTask } from './installation';
import { locateModel, type ModelLocation, type ReadyModel } from './model-location';
import { isIntact, storedModelIn } from './stored-model';

export { DEFAULT_MODEL } from './model-location';

/** The default model's 8-bit ONNX file and its tokenizer, for a message that must not wait for the network. */
export const USUAL_DOWNLOAD_MEGABYTES = 130;

function readyModelAt(location: ModelLocation): ReadyModel | undefined {
  return location.kind === 'graph' ? location.model : storedModelIn(location.store);
}

/** Whether `getSentenceModel` can do without a download. It is quick, and false if `model` names nothing usable. */
export function hasSentenceModel(config: Config): boolean {
  try {
    const location = locateModel(config);
    return location.kind !== 'hub' || readyModelAt(location) !== undefined;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** The model that `getSentenceModel` has made ready. */
export function readySentenceModel(config: Config): ReadyModel {
  const location = locateModel(config);
  const model = readyModelAt(location);
  if (!model) throw new InputError(l10n.t('The model {0} has not been downloaded.', location.name));
  return model;
}

function refuseUntrusted({ confinedTo }: Config, name: string): void {
  if (confinedTo === undefined) return;
  throw new InputError(l10n.t('The model {0} is downloaded only in a trusted workspace.', name));
}

/** Downloads the model if it is missing or damaged, and only then reports progress. It resumes after a failure. */
export async function getSentenceModel(config: Config, task: DownloadTask = {}): Promise<void> {
  const location = locateModel(config);
  if (location.kind === 'graph' || (await isIntact(location.store))) return;
  refuseUntrusted(config, location.name);
  const { install } = await import('./installation');
  await install(location, task);
}
