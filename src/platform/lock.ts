import { existsSync } from 'node:fs';
import * as l10n from '@vscode/l10n';
import type * as Lockfile from 'proper-lockfile';
import { InputError, reasonOf } from './errors';

/** A lock this old was left by a process that was killed, and is taken over. */
const STALE_MS = 10_000;
const LONGEST_WAIT_MS = 3 * STALE_MS;
const PAUSE_MS = 25;

function pause(): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)), 0, 0, PAUSE_MS);
}

/** Returns the function that releases the lock. The library's synchronous call cannot wait by itself. */
function acquire(path: string): () => void {
  // Once loaded, it makes Ctrl+C wait for synchronous work to end. That protects a write, but must not hold up a scan.
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- The one way to load it late and synchronously.
  const { lockSync } = require('proper-lockfile') as typeof Lockfile;
  const deadline = performance.now() + LONGEST_WAIT_MS;
  for (;;) {
    try {
      return lockSync(path, { stale: STALE_MS, realpath: existsSync(path) });
    } catch (error) {
      const isHeld = (error as NodeJS.ErrnoException).code === 'ELOCKED';
      if (!isHeld || performance.now() > deadline)
        throw new InputError(l10n.t('Cannot write {0}: {1}', path, reasonOf(error)));
      pause();
    }
  }
}

/** The lock is an empty folder beside the file, which Git does not list. */
export function withLock<Result>(path: string, action: () => Result): Result {
  const release = acquire(path);
  try {
    return action();
  } finally {
    release();
  }
}
