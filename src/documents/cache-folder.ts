import { chmodSync, existsSync, mkdirSync, readdirSync, rmSync, type Stats, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

const OWNER_ONLY = 0o700;

/** Where one kind of thing is kept in the user's cache folder. */
export function cacheFolderFor(name: string): string {
  return resolve(process.env.DUPLENS_CACHE ?? envPaths('duplens', { suffix: '' }).cache, name);
}

/** What is cached comes from the user's documents, so only the user may read it. */
export function makePrivateFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: OWNER_ONLY });
  chmodSync(folder, OWNER_ONLY);
}

/** The files that are in a cache's folder. Another process may remove one at any time. */
export function cachedFilesIn(folder: string): { name: string; stats: Stats }[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder).flatMap((name) => {
    const stats = statSync(join(folder, name), { throwIfNoEntry: false });
    return stats?.isFile() ? { name, stats } : [];
  });
}

/** Removes the files that were used longest ago, until the others fit into so many bytes. */
export function trimFolder(folder: string, capacity: number): void {
  const lastUsedFirst = cachedFilesIn(folder).sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs);
  let bytes = 0;
  for (const { name, stats } of lastUsedFirst) {
    bytes += stats.size;
    if (bytes > capacity) rmSync(join(folder, name), { force: true });
  }
}
