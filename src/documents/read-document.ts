import type { Format } from '../engine/formats/format';
import { formatOfPath } from '../engine/formats/formats';
import { plainText } from '../engine/formats/plain-text';
import { InputError, reasonOf } from '../platform/errors';
import { diskFileSystem, type FileSystem } from '../platform/file-system';
import type { Extracted } from './extraction/extraction';
import { readNotebook } from './read-notebook';
import { readText } from './read-text';

/** The text of a file that an editor can change. */
export function readEditable(file: string, format: Format, fileSystem: FileSystem): string {
  return format.hasCells ? readNotebook(file, fileSystem) : readText(file, fileSystem);
}

/** The text of a file that is not text. Most scans meet none, so the code for it is loaded on demand. */
export async function extract(file: string, format: Format, fileSystem: FileSystem): Promise<Extracted> {
  if (format.hasCells) return { text: readNotebook(file, fileSystem) };
  const { extractText } = await import('./extraction/extraction');
  return extractText(file, format, fileSystem);
}

/** A file of any format, or else as plain text. The error names the file. */
export async function readNamedDocument(
  file: string,
  formats?: Record<string, string>,
  fileSystem: FileSystem = diskFileSystem,
): Promise<{ text: string; format: Format }> {
  const format = formatOfPath(file, formats) ?? plainText;
  try {
    if (!format.isExtracted) return { text: readText(file, fileSystem), format };
    const { text } = await extract(file, format, fileSystem);
    return { text, format };
  } catch (error) {
    throw new InputError(`${file}: ${reasonOf(error)}`);
  }
}
