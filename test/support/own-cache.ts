/** Runs once around all the suites, so that no test reads or writes the user's cache. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export function setup() {
  const folder = mkdtempSync(join(tmpdir(), 'duplens-cache-'));
  process.env.DUPLENS_CACHE = folder;
  delete process.env.DUPLENS_NO_CACHE;
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
