import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { InputError, reasonOf } from '../errors';

/** The largest text file that is read. A long novel is a tenth of this. */
export const MOST_MEGABYTES = 32;

/** A file's text, less any byte order mark. The error's message is the reason alone. */
export function readText(path: string): string {
  const stats = statSync(path);
  if (!stats.isFile()) throw new InputError('not a regular file');
  if (stats.size > MOST_MEGABYTES * 2 ** 20) throw new InputError(`larger than the limit of ${MOST_MEGABYTES} MB`);
  const bytes = readFileSync(path);
  if (bytes.includes(0)) throw new InputError('binary, not text');
  if (!isUtf8(bytes)) throw new InputError('not UTF-8 text');
  return bytes.toString().replace(/^\ufeff/, '');
}

/** The text of a file that the run cannot do without. The error names the file. */
export function readNamedText(path: string): string {
  try {
    return readText(path);
  } catch (error) {
    throw new InputError(`${path}: ${reasonOf(error)}`);
  }
}
