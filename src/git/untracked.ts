import { join } from 'node:path';
import { untrackedPathsIn } from './differences';
import { repositoriesOf } from './repositories';

/** Those of some absolute files that are in a repository, and are neither committed nor staged. */
export async function untrackedAmong(files: readonly string[]): Promise<string[]> {
  const untracked = new Set<string>();
  for (const top of repositoriesOf(files).keys()) {
    for (const path of await untrackedPathsIn(top)) untracked.add(join(top, path).normalize());
  }
  return files.filter((file) => untracked.has(file.normalize()));
}
