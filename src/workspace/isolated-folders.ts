import { dirname, resolve } from 'node:path';
import type { Config } from '../config/config';
import { Patterns } from '../documents/patterns';
import type { IndexOptions } from '../engine/index/duplicate-index';
import { relativePath } from '../platform/paths';

/** People write `docs/**` to mean the folder `docs`, but in Git's syntax it matches only what lies in it. */
const EVERYTHING_INSIDE = /\/\*\*$/;

/** Gives the outermost isolated folder that a document lies in. The index's paths are relative to `base`. */
export function isolatedFolderFinder(config: Config, base: string): IndexOptions['isolatedFolderOf'] {
  if (config.isolated.length === 0) return undefined;
  const patterns = config.isolated.map((pattern) => pattern.replace(EVERYTHING_INSIDE, '/'));
  const isolated = new Patterns(config.folder, patterns);
  return (path) => {
    let outermost: string | undefined;
    for (let folder = dirname(resolve(base, path)); isolated.matches(folder, true); folder = dirname(folder)) {
      outermost = folder;
    }
    return outermost === undefined ? undefined : relativePath(config.folder, outermost);
  };
}
