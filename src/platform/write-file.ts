import { accessSync, chmodSync, constants, existsSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import * as l10n from '@vscode/l10n';
import { onExit } from 'signal-exit';
import stubbornFs from 'stubborn-fs';
import { InputError, reasonOf } from './errors';

/** Windows refuses a rename while another program, such as a virus scanner, has either file open. */
const RENAME_TIMEOUT_MS = 1000;

/**
 * Creates or replaces a file in one step, so that a failure leaves the old one whole. `atomically` and
 * `write-file-atomic` take a short write, as on a full disk, for a success, so this uses the parts they are built on.
 */
export function writeWhole(path: string, data: string | Buffer, mode?: number): void {
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    if (!old) {
      writeAndRename(path, data, mode);
    } else if (old.isFile()) {
      // A rename would replace a read-only file, or a link in place of its target.
      accessSync(path, constants.W_OK);
      writeAndRename(realpathSync.native(path), data, mode ?? old.mode);
    } else {
      // A device or a pipe must be written to, not replaced.
      writeFileSync(path, data);
    }
  } catch (error) {
    throw new InputError(l10n.t('Cannot write {0}: {1}', path, reasonOf(error)));
  }
}

function writeAndRename(target: string, data: string | Buffer, mode: number | undefined): void {
  const [randomPart] = crypto.randomUUID().split('-');
  const temporary = `${target}.${randomPart}.tmp`;
  // With a listener, a signal such as Ctrl+C waits until this function is through, and only then ends the process.
  const stopListening = onExit(() => undefined);
  try {
    writeFileSync(temporary, data, { flag: 'wx', mode, flush: true });
    // The umask takes bits from the mode that a file is created with.
    if (mode !== undefined) chmodSync(temporary, mode);
    stubbornFs.retry.renameSync({ timeout: RENAME_TIMEOUT_MS })(temporary, target);
  } catch (error) {
    if (existsSync(temporary)) rmSync(temporary);
    // A write past the limit on file size raises a signal of its own, which must not end the process.
    stopListening();
    throw error;
  }
  afterPendingSignals(stopListening);
}

/**
 * A signal that comes during synchronous work waits for the event loop's poll phase, and is lost if its listener has
 * gone by then. There is always such a phase between two nested immediates.
 */
function afterPendingSignals(callback: () => void): void {
  setImmediate(() => setImmediate(callback));
}
