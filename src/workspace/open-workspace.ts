import { realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { type ConfigSources, loadConfig } from './config/config';
import { InputError, reasonOf } from './errors';
import { commonFolder, realPath } from './files/paths';
import { type SyncOptions, Workspace } from './workspace';

export interface OpenOptions extends ConfigSources, Pick<SyncOptions, 'onProgress'> {
  /** The folder that the given paths, and those in results, are relative to. */
  cwd?: string;
  /** Called now and then while files are read. */
  whileReading?: (workspace: Workspace) => void;
}

/** A workspace over files and folders, with the config that holds where they are. Nothing is read yet. */
export async function createWorkspace(paths: readonly string[], options: OpenOptions = {}): Promise<Workspace> {
  const base = realPath(resolve(options.cwd ?? '.'));
  const targets = (paths.length > 0 ? paths : ['.']).map((path) => {
    try {
      return realpathSync.native(resolve(base, path));
    } catch (error) {
      throw new InputError(`${path}: ${reasonOf(error)}`);
    }
  });
  const folder = commonFolder(targets.map((target) => (statSync(target).isDirectory() ? target : dirname(target))));
  const config = await loadConfig(folder, { ...options, home: base, file: options.file && resolve(base, options.file) });
  return new Workspace(base, targets, config);
}

/** Reads files and folders once. It is an error if no file can be read. */
export async function openWorkspace(paths: readonly string[], options: OpenOptions = {}): Promise<Workspace> {
  const workspace = await createWorkspace(paths, options);
  await workspace.sync({
    onProgress: (done, total) => {
      options.onProgress?.(done, total);
      options.whileReading?.(workspace);
    },
  });
  if (workspace.index.size > 0) return workspace;
  const skipped = workspace.skipped().map(({ path, reason }) => `\n  ${path}: ${reason}`);
  throw new InputError(`There is no file to scan in ${paths.join(', ') || '.'}.${skipped.join('')}`);
}
