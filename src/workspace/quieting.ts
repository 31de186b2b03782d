/** The options that keep text out of the comparison: boilerplate, and isolated folders. */
import { dirname, resolve } from 'node:path';
import { Boilerplate } from '../engine/index/boilerplate';
import type { IndexOptions } from '../engine/index/duplicate-index';
import { type Config, configuredPath } from '../config/config';
import { Listing } from '../documents/listing';
import { type FileSystem, isFolder } from '../platform/file-system';
import { relativePath } from '../platform/paths';
import { Patterns } from '../documents/patterns';
import { readNamedDocument } from '../documents/read-document';

export async function readBoilerplate(config: Config, boilerplate: Boilerplate, fileSystem: FileSystem): Promise<void> {
  for (const path of config.boilerplate.map((each) => configuredPath(config, each, fileSystem))) {
    for (const file of isFolder(path, fileSystem) ? new Listing([path], config, [path], fileSystem).files : [path]) {
      const { text, format } = await readNamedDocument(file, config.formats, fileSystem);
      boilerplate.add(text, format);
    }
  }
}

/** `base` is the folder that the index's paths are relative to. */
export function quietingOf(config: Config, base: string): IndexOptions {
  const isolated = Patterns.of(
    config.folder,
    config.isolated.map((pattern) => pattern.replace(/\/\*\*$/, '/')),
  );
  const outermost = (folder: string): string | undefined =>
    isolated.matches(folder, true) ? (outermost(dirname(folder)) ?? relativePath(config.folder, folder)) : undefined;
  return {
    boilerplate: config.boilerplate.length > 0 ? new Boilerplate(config) : undefined,
    isolatedFolderOf: config.isolated.length > 0 ? (path) => outermost(dirname(resolve(base, path))) : undefined,
  };
}
