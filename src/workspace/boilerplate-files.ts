import { type Config, configuredPath } from '../config/config';
import { Listing } from '../documents/listing';
import { readNamedDocument } from '../documents/read-document';
import type { Boilerplate } from '../engine/index/boilerplate';
import { type FileSystem, isFolder } from '../platform/file-system';

/** Adds the text of the files and folders that the `boilerplate` option names. */
export async function readBoilerplate(config: Config, boilerplate: Boilerplate, fileSystem: FileSystem): Promise<void> {
  const paths = config.boilerplate.map((path) => configuredPath(config, path, fileSystem));
  for (const path of paths) {
    // Boilerplate is often excluded from the scan, so its folder is listed unfiltered.
    const files = isFolder(path, fileSystem) ? new Listing([path], config, [path], fileSystem).files : [path];
    for (const file of files) {
      const { text, format } = await readNamedDocument(file, config.formats, fileSystem);
      boilerplate.add(text, format);
    }
  }
}
