/** The contents of files as Git stores them. */
import { createHash } from 'node:crypto';
import * as l10n from '@vscode/l10n';
import type { EncodedFiles } from '../documents/encoded-files';
import { extract } from '../documents/read-document';
import { readText } from '../documents/read-text';
import type { Format } from '../engine/formats/format';
import { diskFileSystem } from '../platform/file-system';
import { GitError, runGit } from './git';

const BLOB_HEADER = /^(?<id>\w+) blob (?<size>\d+)$/;
const LFS_POINTER = /^version https:\/\/git-lfs\S+\noid sha256:(\w+)\n/;
/** As the specification of Git LFS has it, in bytes. */
const LONGEST_LFS_POINTER = 1024;

/** Those of some objects that are at hand, a line each. A partial clone lacks old ones, and nothing is fetched. */
async function presentAmong(top: string, ids: readonly string[]): Promise<string> {
  const input = ids.map((id) => `${id}\n`).join('');
  const command = ['rev-list', '--objects', '--no-object-names', '--ignore-missing', '--missing=allow-any', '--stdin'];
  const output = await runGit(top, command, { input });
  return output.toString();
}

/** The bytes of each blob that the repository has, by its ID. */
export async function readBlobs(top: string, ids: readonly string[]): Promise<Map<string, Buffer>> {
  const blobs = new Map<string, Buffer>();
  if (ids.length === 0) return blobs;
  const input = await presentAmong(top, ids);
  const output = await runGit(top, ['cat-file', '--batch'], { input });
  let offset = 0;
  while (offset < output.length) {
    const headerEnd = output.indexOf('\n', offset);
    const header = BLOB_HEADER.exec(output.toString('utf8', offset, headerEnd))?.groups;
    if (!header) throw new GitError(l10n.t('Git cannot read the earlier text of a file in {0}.', top));
    const start = headerEnd + 1;
    const end = start + Number(header.size);
    blobs.set(header.id, output.subarray(start, end));
    offset = end + 1;
  }
  return blobs;
}

/** The hash of the file that a blob stands for, if Git LFS keeps that file elsewhere. */
function largeFileHashOf(blob: Buffer): string | undefined {
  return LFS_POINTER.exec(blob.toString('utf8', 0, LONGEST_LFS_POINTER))?.[1];
}

/** Whether a file on disk is what a blob stores, but for the line ends that a checkout may convert. */
export function isStoredAs(file: string, blob: Buffer): boolean {
  const bytes = diskFileSystem.readFile(file);
  const largeFileHash = largeFileHashOf(blob);
  if (largeFileHash === createHash('sha256').update(bytes).digest('hex')) return true;
  return bytes.equals(blob) || bytes.toString('latin1').replaceAll('\r\n', '\n') === blob.toString('latin1');
}

function fileSystemHolding(blob: Buffer, encoding: string | undefined): EncodedFiles {
  const status = { size: blob.length, isFile: () => true, isDirectory: () => false };
  return { ...diskFileSystem, encoding, stat: () => status, readFile: () => blob };
}

/** The text that a scan would read from a file with these bytes. Nothing if it would skip the file. */
export async function textOfBlob(
  blob: Buffer,
  format: Format | undefined,
  encoding?: string,
): Promise<string | undefined> {
  if (largeFileHashOf(blob) !== undefined) return undefined;
  const fileSystem = fileSystemHolding(blob, encoding);
  try {
    if (!format?.isExtracted) return readText('', fileSystem);
    const { text } = await extract('', format, fileSystem);
    return text;
  } catch {
    return undefined;
  }
}
