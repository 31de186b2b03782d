import { dirname, resolve } from 'node:path';
import type { Config } from '../config/config';
import { asFolderPattern, Patterns } from '../documents/patterns';
import { relativePath } from '../platform/paths';

/** Gives the outermost isolated folder that a document lies in. The index's paths are relative to `base`. */
export function isolatedFolderFinder(config: Config, base: string): (path: string) => string | undefined {
  if (config.isolated.length === 0) return () => undefined;
  const isolated = new Patterns(config.folder, config.isolated.map(asFolderPattern));
  return (path) => {
    let outermost: string | undefined;
    for (let folder = dirname(resolve(base, path)); isolated.matches(folder, true); folder = dirname(folder)) {
      outermost = folder;
    }
    return outermost === undefined ? undefined : relativePath(config.folder, outermost);
  };
}
