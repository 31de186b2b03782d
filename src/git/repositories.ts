import { dirname } from 'node:path';
import { diskFileSystem } from '../platform/file-system';
import { foldersUpToRepository, isRepository } from '../platform/paths';

/** The top folder of the working tree, submodule or linked worktree that holds a folder. */
export function repositoryOf(folder: string): string | undefined {
  return foldersUpToRepository(folder).findLast((candidate) => isRepository(candidate, diskFileSystem));
}

/** Absolute files, by the top folder of their repository. Those that are in none are left out. */
export function repositoriesOf(files: Iterable<string>): Map<string, string[]> {
  const topByFolder = new Map<string, string | undefined>();
  const repositories = new Map<string, string[]>();
  for (const file of files) {
    const folder = dirname(file);
    if (!topByFolder.has(folder)) topByFolder.set(folder, repositoryOf(folder));
    const top = topByFolder.get(folder);
    if (top === undefined) continue;
    const held = repositories.get(top) ?? [];
    held.push(file);
    repositories.set(top, held);
  }
  return repositories;
}
