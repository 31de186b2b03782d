import { dirname, resolve } from 'node:path';
import { type ConfigSources, loadConfig } from '../config/config';
import { InputError, reasonOf } from '../platform/errors';
import { diskFileSystem } from '../platform/file-system';
import { commonFolder, realPath } from '../platform/paths';
import { type SyncOptions, Workspace } from './workspace';

export interface OpenOptions extends ConfigSources, Pick<SyncOptions, 'onProgress'> {
  /** The folder that the given paths, and those in results, are relative to. */
  cwd?: string;
  /** A reference library. The paths are checked against it alone. */
  against?: readonly string[];
  /** Called now and then while files are read. */
  whileReading?: (workspace: Workspace) => void;
}

/** A workspace over files and folders, with the config that holds where they are. Nothing is read yet. */
export async function createWorkspace(paths: readonly string[], options: OpenOptions = {}): Promise<Workspace> {
  const { fileSystem = diskFileSystem } = options;
  const base = realPath(resolve(options.cwd ?? '.'), fileSystem);
  const real = (path: string): string => {
    try {
      return fileSystem.realPath(resolve(base, path));
    } catch (error) {
      throw new InputError(`${path}: ${reasonOf(error)}`);
    }
  };
  const targets = (paths.length > 0 ? paths : ['.']).map(real);
  const library = options.against?.map(real) ?? [];
  const folder = commonFolder(
    targets.map((target) => (fileSystem.stat(target).isDirectory() ? target : dirname(target))),
  );
  const config = await loadConfig(folder, {
    ...options,
    home: base,
    file: options.file && resolve(base, options.file),
  });
  return new Workspace(base, [...targets, ...library], config, library, fileSystem);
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
  const reported = workspace.index.paths().filter(workspace.isReported).length;
  const lacksLibrary = workspace.library.length > 0 && reported === workspace.index.size;
  if (reported > 0 && !lacksLibrary) return workspace;
  const skipped = workspace.skipped().map(({ path, reason }) => `\n  ${path}: ${reason}`);
  const problem =
    reported > 0
      ? `There is no other file to check against in ${options.against?.join(', ') ?? ''}`
      : `There is no file to scan in ${paths.join(', ') || '.'}`;
  throw new InputError(`${problem}.${skipped.join('')}`);
}
