import { accessSync, constants, existsSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { formatOfPath } from '../../engine/formats/formats';
import { InputError, reasonOf } from '../errors';
import { isUnreadDocument } from './listing';
import { realPath } from './paths';

/**
 * Replaces a file in one step, so that a failure leaves the old one whole. The usual libraries for this take a short
 * write, as on a full disk, for a success.
 */
export function writeWhole(path: string, data: string | Buffer, mode?: number): void {
  const target = realPath(resolve(path));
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

/** Refuses an output that is one of the files that it is made from, under any name, or a document other than plain text. */
export function refuseToOverwrite(output: string, inputs: Iterable<string>): void {
  const target = existsSync(output) ? statSync(output, { bigint: true }) : undefined;
  if (!target?.isFile()) return;
  for (const input of inputs) {
    const source = statSync(input, { throwIfNoEntry: false, bigint: true });
    if (source?.ino === target.ino && source.dev === target.dev) throw new InputError(`${output} is an input, so it was not overwritten.`);
  }
  const isDocument = ![undefined, 'text'].includes(formatOfPath(output)?.name) || isUnreadDocument(basename(output));
  if (isDocument && target.size > 0n) throw new InputError(`${output} is a document, so it was not overwritten.`);
}
