import { statSync, writeFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { InputError, reasonOf } from '../errors';

/** Replaces a file in one step, so that a failure leaves the old one whole. */
export function writeWhole(path: string, data: string | Buffer, mode?: number): void {
  try {
    // A device or a pipe must be written to, not replaced.
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) writeFileSync(path, data);
    else writeFileAtomic.sync(path, data, { mode });
  } catch (error) {
    throw new InputError(`Cannot write ${path}: ${reasonOf(error)}`);
  }
}

/** Refuses an output that is one of the files that it is made from, under any name. */
export function refuseToOverwrite(output: string, inputs: Iterable<string>): void {
  const target = statSync(output, { throwIfNoEntry: false, bigint: true });
  if (!target?.isFile()) return;
  for (const input of inputs) {
    const source = statSync(input, { throwIfNoEntry: false, bigint: true });
    if (source?.ino === target.ino && source.dev === target.dev) throw new InputError(`${output} is an input, so it was not overwritten.`);
  }
}
