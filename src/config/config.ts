import { dirname, join, resolve } from 'node:path';
import * as l10n from '@vscode/l10n';
import { InputError } from '../platform/errors';
import { diskFileSystem, type FileSystem } from '../platform/file-system';
import { foldersUpToRepository, isWithin, realPath } from '../platform/paths';
import { fileOverSettings } from './layers';
import { DEFAULT_OPTIONS, type Options } from './options';

export const CONFIG_FILE = '.duplens.json';
export const BASELINE_FILE = '.duplens-baseline.json';

/** Plain data, since it is sent to the model process. */
export interface Config extends Options {
  /** The folder that patterns and paths in the options are relative to. */
  folder: string;
  /** The nearest baseline, or else where a new one goes. */
  baselineFile: string;
  /** The folder that no option may lead out of. No model is downloaded either. */
  confinedTo?: string;
  /** Set if the reason for that is a lack of trust, so that Git is not run. */
  isUntrusted?: boolean;
  /** Vectors that the editor has trained and keeps itself. They serve if no others are named, trusted or not. */
  trainedVectors?: string;
}

export interface ConfigSources {
  /** A config file to use in place of the nearest one. */
  file?: string;
  /** No config or baseline outside this folder is used. */
  confinedTo?: string;
  isUntrusted?: boolean;
  /** Where a new baseline goes if there is no config file. By default, the folder itself. */
  home?: string;
  /** Options that the file adds to or overrides: the editor's settings. */
  settings?: Record<string, unknown>;
  /** Options that override the file: flags, or a caller's arguments. */
  overrides?: Record<string, unknown>;
  /** By default, the disk. */
  fileSystem?: FileSystem;
}

/** The options that hold in `folder`, from the nearest config file at or above it in its repository. */
export async function loadConfig(folder: string, sources: ConfigSources = {}): Promise<Config> {
  const { confinedTo, isUntrusted, fileSystem = diskFileSystem } = sources;
  const folders = foldersUpToRepository(folder, fileSystem);
  const isUsable = (path: string): boolean =>
    fileSystem.exists(path) && (confinedTo === undefined || isWithin(confinedTo, realPath(path, fileSystem)));
  const nearest = (name: string): string | undefined => folders.map((each) => join(each, name)).find(isUsable);

  const file = sources.file ?? nearest(CONFIG_FILE);
  const configFolder = file ? dirname(file) : undefined;
  // A new baseline must lie where the next search from `folder` finds it.
  const newBaselineFolder = [configFolder, sources.home].find((each) => each && folders.includes(each)) ?? folder;
  const fromSettings = await validOptions(sources.settings, l10n.t('Settings'));
  const fromFile = file ? await readOptions(file, fileSystem) : {};
  return {
    ...DEFAULT_OPTIONS,
    baselineFile: nearest(BASELINE_FILE) ?? join(newBaselineFolder, BASELINE_FILE),
    confinedTo,
    isUntrusted,
    folder: configFolder ?? folder,
    ...fileOverSettings(fromFile, fromSettings),
    ...(await validOptions(sources.overrides, l10n.t('Options'))),
  };
}

/** The real path of a file that an option names. */
export function configuredPath(
  { folder, confinedTo, isUntrusted }: Config,
  path: string,
  fileSystem: FileSystem = diskFileSystem,
): string {
  const refuseOutside = (file: string): void => {
    if (confinedTo === undefined || isWithin(confinedTo, file)) return;
    if (!isUntrusted) throw new InputError(l10n.t('{0} is outside {1}, and is not read.', path, confinedTo));
    throw new InputError(l10n.t('{0} is outside the workspace, and is read only once the workspace is trusted.', path));
  };
  const named = resolve(folder, path);
  // This comes before any look at the disk, which for a network path would already be a connection.
  refuseOutside(named);
  const real = realPath(named, fileSystem);
  refuseOutside(real);
  return real;
}

async function readOptions(file: string, fileSystem: FileSystem): Promise<Partial<Options>> {
  const { readJson } = await import('../documents/json-file');
  return validOptions(readJson(file, fileSystem), file);
}

/** The options that `value` sets. The schema is slow to load, so it is left alone where there is nothing to check. */
async function validOptions(value: unknown, source: string): Promise<Partial<Options>> {
  if (value === undefined || JSON.stringify(value) === '{}') return {};
  const { configFileSchema, validate } = await import('./schema');
  const options = validate(configFileSchema, value, source);
  return Object.fromEntries(Object.entries<unknown>(options).filter(([, option]) => option !== undefined));
}
