import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '../platform/errors';
import { foldersUpToRepository, isWithin, realPath } from '../platform/paths';
import { DEFAULT_OPTIONS, type Options } from './options';

export const CONFIG_FILE = '.duplens.json';
export const BASELINE_FILE = '.duplens-baseline.json';

export interface Config extends Options {
  /** The folder that patterns and paths in the options are relative to. */
  folder: string;
  /** The nearest baseline, or else where a new one goes. */
  baselineFile: string;
  /** In a workspace that is not trusted, the folder that no option may lead out of. */
  confinedTo?: string;
  /** Vectors that the editor has trained and keeps itself. They serve if no others are named, trusted or not. */
  trainedVectors?: string;
}

export interface ConfigSources {
  /** A config file to use in place of the nearest one. */
  file?: string;
  /** For a workspace that is not trusted: no config or baseline outside this folder is used. */
  confinedTo?: string;
  /** Where a new baseline goes if there is no config file. By default, the folder itself. */
  home?: string;
  /** Options that the file overrides: the editor's settings. */
  settings?: Record<string, unknown>;
  /** Options that override the file: flags, or a caller's arguments. */
  overrides?: Record<string, unknown>;
}

/** The options that hold in `folder`, from the nearest config file at or above it in its repository. */
export async function loadConfig(folder: string, sources: ConfigSources = {}): Promise<Config> {
  const folders = foldersUpToRepository(folder);
  const { confinedTo } = sources;
  const isUsable = (path: string): boolean =>
    existsSync(path) && (confinedTo === undefined || isWithin(confinedTo, realPath(path)));
  const nearest = (name: string): string | undefined => folders.map((each) => join(each, name)).find(isUsable);
  const file = sources.file ?? nearest(CONFIG_FILE);
  const baselineFile =
    nearest(BASELINE_FILE) ??
    join(
      file && folders.includes(dirname(file))
        ? dirname(file)
        : (folders.find((each) => each === sources.home) ?? folder),
      BASELINE_FILE,
    );
  const layers = [
    await checked(sources.settings, 'Settings'),
    file ? await checked((await import('../documents/json-file')).readJson(file), file) : {},
    await checked(sources.overrides, 'Options'),
  ];
  return Object.assign(
    { ...DEFAULT_OPTIONS, baselineFile, confinedTo, folder: file ? dirname(file) : folder },
    ...layers,
  ) as Config;
}

/** The real path of a file that an option names. */
export function configuredPath({ folder, confinedTo }: Config, path: string): string {
  const named = resolve(folder, path);
  // The first test comes before any look at the disk, which for a network path would already be a connection.
  if (confinedTo !== undefined && !(isWithin(confinedTo, named) && isWithin(confinedTo, realPath(named)))) {
    throw new InputError(`${path} is outside the workspace, and is read only once the workspace is trusted.`);
  }
  return realPath(named);
}

async function checked(value: unknown, source: string): Promise<Partial<Options>> {
  if (value === undefined || JSON.stringify(value) === '{}') return {};
  const { configFileSchema, validate } = await import('./schema');
  const options = validate(configFileSchema, value, source);
  return Object.fromEntries(Object.entries<unknown>(options).filter(([, option]) => option !== undefined));
}
