import { accessSync, constants, existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { InputError, reasonOf } from './errors';

/**
 * Replaces a file in one step, so that a failure leaves the old one whole. The usual libraries for this take a short
 * write, as on a full disk, for a success.
 */
export function writeWhole(path: string, data: string | Buffer, mode?: number): void {
  const target = existsSync(path) ? realpathSync.native(path) : path;
  const draft = `${target}.${crypto.randomUUID().slice(0, 8)}.tmp`;
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe must be written to, not replaced.
    if (old?.isFile() === false) {
      writeFileSync(path, data);
      return;
    }
    if (old) accessSync(target, constants.W_OK);
    writeFileSync(draft, data, { flag: 'wx', mode: mode ?? old?.mode, flush: true });
    renameSync(draft, target);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw new InputError(`Cannot write ${path}: ${reasonOf(error)}`);
  }
}
