/** New texts for files, as the bytes to write, and the writing of all of them or none. */
import * as l10n from '@vscode/l10n';
import iconv from 'iconv-lite';
import { InputError, reasonOf } from '../platform/errors';
import type { FileSystem } from '../platform/file-system';
import type { EncodedFiles } from './encoded-files';
import { decode, encodingOf, named } from './read-text';

export interface Change<Content> {
  file: string;
  before: Content;
  after: Content;
}

/**
 * A text in the encoding of a file's bytes, with their byte order mark. Nothing if the encoding cannot hold the text,
 * or if the file has bytes that would not come back from being decoded.
 */
export function encodeLike(bytes: Buffer, text: string, encoding = encodingOf(bytes)): Buffer | undefined {
  const withMark = iconv.decode(bytes, encoding, { stripBOM: false });
  if (!bytes.equals(iconv.encode(withMark, encoding))) return undefined;
  const markLength = withMark.length - decode(bytes, encoding).length;
  const encoded = Buffer.from(iconv.encode(withMark.slice(0, markLength) + text, encoding));
  return decode(encoded, encoding) === text ? encoded : undefined;
}

function changedMeanwhile(file: string): InputError {
  return new InputError(l10n.t('{0} has changed since it was read.', file));
}

function bytesOf(file: string, fileSystem: FileSystem): Buffer {
  return named(file, () => fileSystem.readFile(file));
}

export function encodeChange({ file, before, after }: Change<string>, fileSystem: EncodedFiles): Change<Buffer> {
  const bytes = bytesOf(file, fileSystem);
  const encoding = encodingOf(bytes, fileSystem.encoding);
  if (decode(bytes, encoding) !== before) throw changedMeanwhile(file);
  const encoded = encodeLike(bytes, after, encoding);
  if (!encoded) throw new InputError(l10n.t('{0} cannot hold the edit in its encoding, {1}.', file, encoding));
  return { file, before: bytes, after: encoded };
}

function refuseIfChanged(file: string, expected: Buffer, fileSystem: FileSystem): void {
  if (!bytesOf(file, fileSystem).equals(expected)) throw changedMeanwhile(file);
}

/** Takes back changes that were written. Returns a line for each file that keeps its change. */
function undo(written: readonly Change<Buffer>[], fileSystem: FileSystem): string[] {
  const failures: string[] = [];
  for (const { file, before, after } of written) {
    try {
      refuseIfChanged(file, after, fileSystem);
      fileSystem.writeFile(file, before);
    } catch (error) {
      failures.push(l10n.t('{0} was edited, and could not be restored: {1}', file, reasonOf(error)));
    }
  }
  return failures;
}

/** If a file has changed meanwhile or cannot be written, those before it are restored. */
export function writeAllOrNone(changes: readonly Change<Buffer>[], fileSystem: FileSystem): void {
  const written: Change<Buffer>[] = [];
  try {
    for (const change of changes) {
      refuseIfChanged(change.file, change.before, fileSystem);
      fileSystem.writeFile(change.file, change.after);
      written.push(change);
    }
  } catch (error) {
    const failures = undo(written, fileSystem);
    const outcome = failures.length > 0 ? failures : [l10n.t('No file was edited.')];
    throw new InputError([reasonOf(error), ...outcome].join('\n'));
  }
}
