import { type Config, configuredPath } from '../config/config';
import type { Properties } from '../documents/extraction/content';
import { Listing } from '../documents/listing';
import { extract, readNamedDocument } from '../documents/read-document';
import type { Format } from '../engine/formats/format';
import type { Boilerplate } from '../engine/index/boilerplate';
import { type FileSystem, isFolder } from '../platform/file-system';

export interface BoilerplateFile {
  file: string;
  text: string;
  format: Format;
  properties: Properties | undefined;
}

/** Adds the text of the files and folders that the `boilerplate` option names, and returns those files. */
export async function readBoilerplate(
  config: Config,
  boilerplate: Boilerplate,
  fileSystem: FileSystem,
): Promise<BoilerplateFile[]> {
  const read: BoilerplateFile[] = [];
  const paths = config.boilerplate.map((path) => configuredPath(config, path, fileSystem));
  for (const path of paths) {
    // Boilerplate is often excluded from the scan, so its folder is listed unfiltered.
    const files = isFolder(path, fileSystem) ? new Listing([path], config, [path], fileSystem).files : [path];
    for (const file of files) {
      const { text, format } = await readNamedDocument(file, config.formats, fileSystem);
      const extracted = format.isExtracted ? await extract(file, format, fileSystem) : undefined;
      boilerplate.add(text, format);
      read.push({ file, text, format, properties: extracted?.properties });
    }
  }
  return read;
}
