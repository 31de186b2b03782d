import { isUtf8 } from 'node:buffer';
import * as l10n from '@vscode/l10n';
import { analyse } from 'chardet';
import iconv from 'iconv-lite';
import { InputError, reasonOf } from '../platform/errors';
import { diskFileSystem, type FileSystem } from '../platform/file-system';

/** The largest text file that is read. A long novel is a tenth of this. */
export const MOST_MEGABYTES = 32;

const SAMPLE_LENGTH = 2000;
// eslint-disable-next-line no-control-regex -- Text has hardly any of these, and other data has many.
const CONTROLS = /[\0-\x08\x0e-\x1a]/g;

/** The errors of this file's functions give the reason alone, unless the function's name says otherwise. */
export function readBytes(
  path: string,
  mostMegabytes = MOST_MEGABYTES,
  fileSystem: FileSystem = diskFileSystem,
): Buffer {
  const stats = fileSystem.stat(path);
  if (!stats.isFile()) throw new InputError(l10n.t('not a regular file'));
  if (stats.size > mostMegabytes * 2 ** 20)
    throw new InputError(l10n.t('larger than the limit of {0} MB', mostMegabytes));
  return fileSystem.readFile(path);
}

/** What chardet gives UTF-8 that is whole but for a cut character. It ranks legacy encodings above that. */
const DAMAGED_UTF8 = 25;

/** Detection takes hundreds of times as long as reading, so plain UTF-8 does not wait for it. */
export function encodingOf(bytes: Buffer): string {
  if (isUtf8(bytes) && !bytes.includes(0)) return 'utf8';
  const guesses = analyse(bytes);
  return (
    (guesses.find(({ name, confidence }) => name === 'UTF-8' && confidence === DAMAGED_UTF8) ?? guesses.at(0))?.name ??
    'utf8'
  );
}

/** Less any byte order mark. */
export function decode(bytes: Buffer, encoding = encodingOf(bytes)): string {
  return iconv.decode(bytes, encoding);
}

export function readText(path: string, fileSystem: FileSystem = diskFileSystem): string {
  return refuseBinary(decode(readBytes(path, MOST_MEGABYTES, fileSystem)));
}

export function refuseBinary(text: string): string {
  const sample = text.slice(0, SAMPLE_LENGTH);
  if ((sample.match(CONTROLS)?.length ?? 0) > sample.length / 50) throw new InputError(l10n.t('binary, not text'));
  return text;
}

/** Reads a file that the run cannot do without. The error names the file. */
export function named<Result>(path: string, read: (path: string) => Result): Result {
  try {
    return read(path);
  } catch (error) {
    throw new InputError(`${path}: ${reasonOf(error)}`);
  }
}

export function readNamedText(path: string, fileSystem: FileSystem = diskFileSystem): string {
  return named(path, () => readText(path, fileSystem));
}

/** Whether an editor can put `text` into a file and save it as it was encoded. It opens a closed file as Unicode. */
export function canHold(path: string, text: string, isOpen: boolean, fileSystem: FileSystem = diskFileSystem): boolean {
  const bytes = readBytes(path, MOST_MEGABYTES, fileSystem);
  const encoding = encodingOf(bytes);
  return /^utf/i.test(encoding) || (isOpen && iconv.decode(iconv.encode(text, encoding), encoding) === text);
}
