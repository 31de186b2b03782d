import { dirname } from 'node:path';
import { commonFolder, foldersUpToRepository, isRepository, isWithin } from '../platform/paths';
import type { Workspace } from './workspace';

/** Git counts a patch's paths from the top of the repository, and outside one from the current folder. */
export function rootOfPatch(files: readonly string[], { base, fileSystem }: Workspace): string {
  const folders = files.map((file) => dirname(file));
  const start = folders.every((folder) => isWithin(base, folder)) ? base : commonFolder(folders);
  return foldersUpToRepository(start, fileSystem).find((folder) => isRepository(folder, fileSystem)) ?? start;
}
