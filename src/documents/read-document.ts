import type { Format } from '../engine/formats/format';
import { formatOfPath } from '../engine/formats/formats';
import { plainText } from '../engine/formats/plain-text';
import { InputError, reasonOf } from '../platform/errors';
import { diskFileSystem, type FileSystem } from '../platform/file-system';
import type { Extracted } from './extraction/extraction';
import { readText } from './read-text';

export async function extract(file: string, format: Format): Promise<Extracted> {
  return (await import('./extraction/extraction')).extractText(file, format);
}

/** A file of any format, or else as plain text. The error names the file. */
export async function readNamedDocument(
  file: string,
  formats?: Record<string, string>,
  fileSystem: FileSystem = diskFileSystem,
): Promise<{ text: string; format: Format }> {
  const format = formatOfPath(file, formats) ?? plainText;
  try {
    return { text: format.isExtracted ? (await extract(file, format)).text : readText(file, fileSystem), format };
  } catch (error) {
    throw new InputError(`${file}: ${reasonOf(error)}`);
  }
}
