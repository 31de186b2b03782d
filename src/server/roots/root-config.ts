/** The config that holds in a root: the editor's settings, the config file, and what the workspace's trust allows. */
import { isAbsolute, parse } from 'node:path';
import { type Config, loadConfig } from '../../config/config';
import type { Environment } from '../environment';
import type { Settings } from './settings';

function configInFolder({ options, fileSystem }: Environment, folder: string, settings: Settings): Promise<Config> {
  const confinedTo = options.untrusted ? folder : undefined;
  return loadConfig(folder, { settings: settings.options, confinedTo, isUntrusted: options.untrusted, fileSystem });
}

async function configWithoutFolder({ options, fileSystem }: Environment, settings: Settings): Promise<Config> {
  const topOfDisk = parse(process.cwd()).root;
  const config = await loadConfig(topOfDisk, { settings: settings.options, fileSystem });
  // With no folder, a relative path means nothing, and an absolute one may come from the untrusted workspace.
  const isUsable = (path: string): boolean => !options.untrusted && isAbsolute(path);
  for (const key of ['userDictionary', 'classifier', 'vectors'] as const) {
    if (!isUsable(config[key])) config[key] = '';
  }
  // Like any config that is not trusted, it is confined, and so starts no download.
  if (options.untrusted) Object.assign(config, { model: '', confinedTo: topOfDisk, isUntrusted: true });
  return { ...config, boilerplate: config.boilerplate.filter(isUsable) };
}

/** Vectors that were trained on the workspace serve unless an option names others. */
function withTrainedVectors({ options: { trainedVectors }, fileSystem }: Environment, config: Config): Config {
  if (config.vectors || !trainedVectors || !fileSystem.exists(trainedVectors)) return config;
  return { ...config, vectors: trainedVectors, trainedVectors };
}

export async function configFor(
  environment: Environment,
  folder: string | undefined,
  settings: Settings,
): Promise<Config> {
  const config =
    folder === undefined
      ? await configWithoutFolder(environment, settings)
      : await configInFolder(environment, folder, settings);
  return withTrainedVectors(environment, config);
}
