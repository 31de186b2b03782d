import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  openSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import * as l10n from '@vscode/l10n';
import { onExit } from 'signal-exit';
import stubbornFs from 'stubborn-fs';
import { InputError, reasonOf } from './errors';

/** Windows refuses a rename while another program, such as a virus scanner, has either file open. */
const RENAME_TIMEOUT_MS = 1000;

/** A file that is made or replaced by a rename. */
interface Destination {
  target: string;
  temporary: string;
  mode: number | undefined;
}

/**
 * Creates or replaces a file in one step, so that a failure leaves the old one whole. `atomically` and
 * `write-file-atomic` take a short write, as on a full disk, for a success, so this uses the parts they are built on.
 */
export function writeWhole(path: string, data: string | Buffer, mode?: number): void {
  try {
    const destination = destinationOf(path, mode);
    if (destination) writeAndRename(destination, data);
    else writeFileSync(path, data);
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

/** The same for a text that is made as it is written. A signal between two chunks leaves the old file as it was. */
export async function writeWholeFrom(path: string, chunks: Iterable<string>): Promise<void> {
  try {
    const destination = destinationOf(path);
    if (destination) await writeChunksAndRename(destination, chunks);
    else await writeFile(path, chunks);
  } catch (error) {
    // A fault in making the text is not the file's.
    throw error instanceof Error && 'syscall' in error ? cannotWrite(path, error) : error;
  }
}

function cannotWrite(path: string, error: unknown): InputError {
  return new InputError(l10n.t('Cannot write {0}: {1}', path, reasonOf(error)));
}

/** Nothing for a device or a pipe, which must be written to, not replaced. */
function destinationOf(path: string, mode?: number): Destination | undefined {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old && !old.isFile()) return undefined;
  // A rename would replace a read-only file, or a link in place of its target.
  if (old) accessSync(path, constants.W_OK);
  const target = old ? realpathSync.native(path) : path;
  const [randomPart] = crypto.randomUUID().split('-');
  return { target, temporary: `${target}.${randomPart}.tmp`, mode: mode ?? old?.mode };
}

function putInPlace({ target, temporary, mode }: Destination): void {
  // The umask takes bits from the mode that a file is created with.
  if (mode !== undefined) chmodSync(temporary, mode);
  stubbornFs.retry.renameSync({ timeout: RENAME_TIMEOUT_MS })(temporary, target);
}

/**
 * Sees that no temporary file is left. With a listener, a signal such as Ctrl+C waits until synchronous work is
 * through, and only then ends the process.
 */
function guard({ temporary }: Destination): { abandon: () => void; release: () => void } {
  const removeTemporary = (): void => {
    if (existsSync(temporary)) rmSync(temporary);
  };
  const stopListening = onExit(removeTemporary);
  return {
    abandon() {
      removeTemporary();
      // A write past the limit on file size raises a signal of its own, which must not end the process.
      stopListening();
    },
    release() {
      afterPendingSignals(stopListening);
    },
  };
}

function writeAndRename(destination: Destination, data: string | Buffer): void {
  const { abandon, release } = guard(destination);
  try {
    writeFileSync(destination.temporary, data, { flag: 'wx', mode: destination.mode, flush: true });
    putInPlace(destination);
  } catch (error) {
    abandon();
    throw error;
  }
  release();
}

async function writeChunksAndRename(destination: Destination, chunks: Iterable<string>): Promise<void> {
  const { abandon, release } = guard(destination);
  try {
    await writeChunks(destination, chunks);
    putInPlace(destination);
  } catch (error) {
    abandon();
    throw error;
  }
  release();
}

/** Each write is synchronous, so that its failure is known before the signal that comes with it. */
async function writeChunks({ temporary, mode }: Destination, chunks: Iterable<string>): Promise<void> {
  const descriptor = openSync(temporary, 'wx', mode);
  try {
    for (const chunk of chunks) {
      writeFileSync(descriptor, chunk);
      await nextTurn();
    }
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/**
 * A signal that comes during synchronous work waits for the event loop's poll phase, and is lost if its listener has
 * gone by then. There is always such a phase between two nested immediates.
 */
function afterPendingSignals(callback: () => void): void {
  setImmediate(() => setImmediate(callback));
}
