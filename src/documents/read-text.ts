/** Reads text in any encoding. An error gives its reason alone, unless the function has "named" in its name. */
import { isUtf8 } from 'node:buffer';
import * as l10n from '@vscode/l10n';
import { detect } from 'chardet';
import iconv from 'iconv-lite';
import { InputError, reasonOf } from '../platform/errors';
import { diskFileSystem, type FileSystem } from '../platform/file-system';

/** The largest text file that is read. A long novel is a tenth of this. */
const MOST_MEGABYTES = 32;
const MEGABYTE = 2 ** 20;

/** How much of a text is looked at to tell whether it is binary. */
const SAMPLE_LENGTH = 2000;
/** Text has no more than one control character in this many. */
const CHARACTERS_PER_CONTROL = 50;
// eslint-disable-next-line no-control-regex -- Control characters are what it looks for.
const CONTROLS = /[\0-\x08\x0e-\x1a]/g;

export function refuseOversized(size: number, mostMegabytes = MOST_MEGABYTES): void {
  if (size > mostMegabytes * MEGABYTE) throw new InputError(l10n.t('larger than the limit of {0} MB', mostMegabytes));
}

export function refuseBinary(text: string): void {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const controlCount = sample.match(CONTROLS)?.length ?? 0;
  if (controlCount > sample.length / CHARACTERS_PER_CONTROL) throw new InputError(l10n.t('binary, not text'));
}

export function readBytes(path: string, mostMegabytes: number, fileSystem: FileSystem = diskFileSystem): Buffer {
  const status = fileSystem.stat(path);
  if (!status.isFile()) throw new InputError(l10n.t('not a regular file'));
  refuseOversized(status.size, mostMegabytes);
  return fileSystem.readFile(path);
}

export function encodingOf(bytes: Buffer): string {
  // Detection takes hundreds of times as long as reading. Zero bytes are valid UTF-8, but a sign of UTF-16.
  if (isUtf8(bytes) && !bytes.includes(0)) return 'utf8';
  return detect(bytes) ?? 'utf8';
}

/** Less any byte order mark. */
export function decode(bytes: Buffer, encoding = encodingOf(bytes)): string {
  return iconv.decode(bytes, encoding);
}

export function readText(path: string, fileSystem: FileSystem = diskFileSystem): string {
  const text = decode(readBytes(path, MOST_MEGABYTES, fileSystem));
  refuseBinary(text);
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

export function encodingOfFile(path: string, fileSystem: FileSystem): string {
  return encodingOf(readBytes(path, MOST_MEGABYTES, fileSystem));
}

/** Whether an editor can put `text` into a file and save it as it was encoded. It opens a closed file as Unicode. */
export function canHold(path: string, text: string, isOpen: boolean, fileSystem: FileSystem = diskFileSystem): boolean {
  const encoding = encodingOfFile(path, fileSystem);
  if (/^utf/i.test(encoding)) return true;
  return isOpen && iconv.decode(iconv.encode(text, encoding), encoding) === text;
}
