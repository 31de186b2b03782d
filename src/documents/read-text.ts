/** Reads text in any encoding. An error gives its reason alone, unless the function has "named" in its name. */
import { isAscii, isUtf8 } from 'node:buffer';
import * as l10n from '@vscode/l10n';
import { detect } from 'chardet';
import iconv from 'iconv-lite';
import { InputError, reasonOf } from '../platform/errors';
import { diskFileSystem, type FileSystem } from '../platform/file-system';
import type { EncodedFiles } from './encoded-files';

/** The largest text file that is read. A long novel is a tenth of this. */
const MOST_MEGABYTES = 32;
const MEGABYTE = 2 ** 20;

/** How much of a text is looked at to tell whether it is binary. */
const SAMPLE_LENGTH = 2000;
/** Text has no more than one control character in this many. */
const CHARACTERS_PER_CONTROL = 50;
// eslint-disable-next-line no-control-regex -- Control characters are what it looks for.
const CONTROLS = /[\0-\x08\x0e-\x1a]/g;

/** Detection takes hundreds of times as long as reading, so of a long file it sees only this many pieces. */
const DETECTED_PIECES = 16;
const PIECE_BYTES = 4096;
/** Read as UTF-8, most characters of any other encoding are broken. In UTF-8 itself, at most one in so many is. */
const CHARACTERS_PER_BROKEN = 5;
/** The decoder knows these, but they are not for text, or leave the byte order open. */
const UNFIT_ENCODING = /^(?:hex|base64|utf.?(?:16|32)|ucs.?4)$/i;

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

/** The pieces of a file that tell most about its encoding: the first that are not ASCII. */
function tellingPartOf(bytes: Buffer): Buffer {
  if (bytes.length <= DETECTED_PIECES * PIECE_BYTES) return bytes;
  const pieces: Buffer[] = [];
  for (let start = 0; start < bytes.length && pieces.length < DETECTED_PIECES; start += PIECE_BYTES) {
    const piece = bytes.subarray(start, start + PIECE_BYTES);
    if (start === 0 || !isAscii(piece)) pieces.push(piece);
  }
  return Buffer.concat(pieces);
}

/** The detector rules UTF-8 out for one broken character, and a whole file would then be read as nonsense. */
function isDamagedUtf8(bytes: Buffer): boolean {
  const beyondAscii = bytes.toString().match(/\P{ASCII}/gu) ?? [];
  const brokenCount = beyondAscii.filter((character) => character === '\ufffd').length;
  return brokenCount * CHARACTERS_PER_BROKEN <= beyondAscii.length;
}

/** `namedEncoding` holds for all that is not Unicode, so that one option serves a tree with both kinds of file. */
export function encodingOf(bytes: Buffer, namedEncoding = ''): string {
  // Zero bytes are valid UTF-8, but a sign of UTF-16.
  if (isUtf8(bytes) && !bytes.includes(0)) return 'utf8';
  const telling = tellingPartOf(bytes);
  if (isDamagedUtf8(telling) && !bytes.includes(0)) return 'utf8';
  const detected = detect(telling);
  if (namedEncoding !== '' && !detected?.startsWith('UTF')) return namedEncoding;
  return detected ?? 'utf8';
}

export function isTextEncoding(name: string): boolean {
  return iconv.encodingExists(name) && !UNFIT_ENCODING.test(name);
}

/** Less any byte order mark. */
export function decode(bytes: Buffer, encoding = encodingOf(bytes)): string {
  return iconv.decode(bytes, encoding);
}

export function textOfBytes(bytes: Buffer, namedEncoding?: string): string {
  const text = decode(bytes, encodingOf(bytes, namedEncoding));
  refuseBinary(text);
  return text;
}

export function readText(path: string, fileSystem: EncodedFiles = diskFileSystem): string {
  return textOfBytes(readBytes(path, MOST_MEGABYTES, fileSystem), fileSystem.encoding);
}

/** Reads a file that the run cannot do without. The error names the file. */
export function named<Result>(path: string, read: (path: string) => Result): Result {
  try {
    return read(path);
  } catch (error) {
    throw new InputError(`${path}: ${reasonOf(error)}`);
  }
}

export function readNamedText(path: string, fileSystem: EncodedFiles = diskFileSystem): string {
  return named(path, () => readText(path, fileSystem));
}

export function encodingOfFile(path: string, fileSystem: EncodedFiles): string {
  return encodingOf(readBytes(path, MOST_MEGABYTES, fileSystem), fileSystem.encoding);
}

/** Whether an editor can put `text` into a file and save it as it was encoded. It opens a closed file as Unicode. */
export function canHold(
  path: string,
  text: string,
  isOpen: boolean,
  fileSystem: EncodedFiles = diskFileSystem,
): boolean {
  const encoding = encodingOfFile(path, fileSystem);
  if (/^utf/i.test(encoding)) return true;
  return isOpen && iconv.decode(iconv.encode(text, encoding), encoding) === text;
}
