import { chmodSync, mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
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
