/** What the option `model` stands for. Nothing here uses the network. */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as l10n from '@vscode/l10n';
import { type Config, configuredPath } from '../../config/config';
import { cacheFolderFor } from '../../documents/cache-folder';
import { InputError } from '../../platform/errors';
import { isWithin, realPath } from '../../platform/paths';
import { layoutOf, missingFrom, type ModelLayout } from './model-layout';

export const DEFAULT_MODEL = 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2';

const HUB_NAME = /^\w[\w.-]*\/\w[\w.-]*$/;
const IDENTITY_LENGTH = 24;

/** A model that can be run. */
export interface ReadyModel {
  folder: string;
  /** The path of its ONNX file. */
  graph: string;
  /** It changes when the model does. */
  identity: string;
}

export type ModelLocation =
  /** It is downloaded to `store`. */
  | { kind: 'hub'; name: string; store: string }
  /** A local folder with no ONNX file. It is converted into `store`. */
  | { kind: 'weights'; name: string; store: string; folder: string; layout: ModelLayout }
  /** A local folder that is run where it is. */
  | { kind: 'graph'; name: string; model: ReadyModel };

export function identityOf(facts: unknown): string {
  return createHash('sha256').update(JSON.stringify(facts)).digest('hex').slice(0, IDENTITY_LENGTH);
}

function storeFor(name: string): string {
  return join(cacheFolderFor('sentence-models'), name);
}

/** Links are followed, since the files in Hugging Face's own cache are links. */
function pathsIn(folder: string): string[] {
  return readdirSync(folder).flatMap((name) => {
    const isFolder = statSync(join(folder, name), { throwIfNoEntry: false })?.isDirectory();
    return isFolder ? readdirSync(join(folder, name)).map((inner) => `${name}/${inner}`) : name;
  });
}

export function refuseIncomplete(name: string, layout: ModelLayout): void {
  const missing = missingFrom(layout);
  if (missing.length === 0) return;
  throw new InputError(l10n.t('{0} is not a sentence model. It lacks: {1}', name, missing.join(', ')));
}

function locateFolder(name: string, folder: string): ModelLocation {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(l10n.t('The model {0} is neither a folder nor a name of the form owner/model.', name));
  }
  const layout = layoutOf(pathsIn(folder).filter((path) => existsSync(join(folder, path))));
  refuseIncomplete(name, layout);
  const stamps = [...layout.settings, ...layout.encoder].map((path) => {
    const { size, mtimeMs } = statSync(join(folder, path));
    return { path, size, mtimeMs };
  });
  const identity = identityOf({ folder, stamps });
  if (!layout.graph) return { kind: 'weights', name, store: storeFor(`local-${identity}`), folder, layout };
  return { kind: 'graph', name, model: { folder, graph: join(folder, layout.graph), identity } };
}

/** A folder of that name goes before a model on the hub. Throws if the option names nothing that may be run. */
export function locateModel(config: Config): ModelLocation {
  const { confinedTo, isUntrusted } = config;
  const name = config.model || DEFAULT_MODEL;
  const untrusted = (): Error => new InputError(l10n.t('The model {0} is run only in a trusted workspace.', name));

  const isOnHub = config.model === '' || (HUB_NAME.test(name) && !existsSync(resolve(config.folder, name)));
  if (!isOnHub) {
    if (isUntrusted) throw untrusted();
    return locateFolder(name, configuredPath(config, name));
  }
  // The hub allows no double hyphen in a name, so two models never share a folder.
  const store = storeFor(name.replace('/', '--'));
  if (isUntrusted && confinedTo !== undefined && isWithin(confinedTo, realPath(store))) throw untrusted();
  return { kind: 'hub', name, store };
}
