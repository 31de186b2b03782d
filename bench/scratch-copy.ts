/** A benchmark works on a copy of the user's folder, and with a cache of its own. */
import { cpSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { commitAll } from './programs';

export interface ScratchCopy {
  /** A copy of the user's folder, as a repository with one commit. */
  folder: string;
  temp: string;
  /** The cache of every program that is started. */
  cache: string;
}

export function emptyCache({ cache }: ScratchCopy): void {
  rmSync(cache, { recursive: true, force: true });
}

export async function withScratchCopy(source: string, use: (copy: ScratchCopy) => Promise<void>): Promise<void> {
  const temp = realpathSync(mkdtempSync(join(tmpdir(), 'duplens-bench-')));
  const cache = join(temp, 'cache');
  const folder = join(temp, 'folder');
  process.env.DUPLENS_CACHE = cache;
  try {
    cpSync(source, folder, { recursive: true, dereference: true, filter: (path) => basename(path) !== '.git' });
    commitAll(folder);
    await use({ folder, temp, cache });
  } finally {
    rmSync(temp, { recursive: true });
  }
}
