/** Runs once around all the suites, so that no test reads or writes the user's cache. */
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export function setup() {
  const folder = mkdtempSync(join(tmpdir(), 'duplens-cache-'));
  process.env.DUPLENS_CACHE = folder;
  delete process.env.DUPLENS_NO_CACHE;
  // Unlike `rmSync`, this lists a folder again if a process that is ending has just added to it.
  return () => rm(folder, { recursive: true, force: true, maxRetries: 5 });
}
