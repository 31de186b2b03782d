/** Gives the engine what it needs to guess the layout of the listed files. */
import { dirname, join, resolve } from 'node:path';
import type { Config } from '../config/config';
import type { Listing } from '../documents/listing';
import { asFolderPattern, Patterns } from '../documents/patterns';
import { readText } from '../documents/read-text';
import { formatOfPath } from '../engine/formats/formats';
import { comparePaths } from '../engine/index/document';
import { guessLayout, type LayoutOverrides } from '../engine/tree/guess-layout';
import { TreeLayout } from '../engine/tree/tree-layout';
import { type FileSystem, isFolder } from '../platform/file-system';
import { commonFolder, relativePath } from '../platform/paths';

/** What is needed of a workspace. */
export interface ListedFiles {
  readonly listing: Listing;
  /** Drafts that will be among the listed files once they are saved. */
  readonly newFiles: ReadonlySet<string>;
  readonly targets: readonly string[];
  readonly library: readonly string[];
  readonly config: Config;
  readonly fileSystem: FileSystem;
  pathOf(file: string): string;
}

function overridesOf(config: Config, top: string, nameOf: (path: string) => string): LayoutOverrides {
  const { folder, layout, isolated } = config;
  const { current = [], frozen, records, locales = {}, sourceLocale } = typeof layout === 'object' ? layout : {};
  const matcherOf = (list: readonly string[]): ((name: string) => boolean) => {
    const patterns = new Patterns(folder, list.map(asFolderPattern));
    return (name) => list.length > 0 && patterns.matches(resolve(top, name), name.endsWith('/'));
  };
  return {
    isCurrent: matcherOf(current),
    isIsolated: matcherOf(isolated),
    isFrozen: frozen && matcherOf(frozen),
    isRecord: records && matcherOf(records),
    locales: new Map(Object.entries(locales).map(([path, locale]) => [nameOf(resolve(folder, path)), locale])),
    sourceLocale,
  };
}

/** A reference library has no layout: any text in it may be a source. `onRead` hears of each text that counts. */
export function readLayout(files: ListedFiles, onRead?: (file: string) => void): TreeLayout {
  const { listing, newFiles, targets, library, config, fileSystem } = files;
  if (config.layout === false || library.length > 0 || listing.files.size === 0) return new TreeLayout();

  // The scanned folder's own name counts, so that the posts in a folder `blog` are known to have been asked for.
  const top = dirname(commonFolder(targets.map((target) => (listing.folders.has(target) ? target : dirname(target)))));
  const nameOf = (path: string): string => relativePath(top, path) + (isFolder(path, fileSystem) ? '/' : '');
  const innermostFirst = targets.map(nameOf).sort((a, b) => b.length - a.length);
  const isExtracted = (name: string): boolean => formatOfPath(name, config.formats)?.isExtracted === true;
  const textOf = (name: string): string | undefined => {
    if (isExtracted(name)) return undefined;
    const file = join(top, name);
    onRead?.(file);
    try {
      return readText(file, fileSystem);
    } catch {
      // The scan itself reports a file that cannot be read.
      return undefined;
    }
  };
  return guessLayout(
    {
      names: [...listing.files, ...newFiles].map((file) => relativePath(top, file)).sort(comparePaths),
      textOf,
      isExtracted,
      pathOf: (name) => files.pathOf(resolve(top, name)),
      targetOf: (name) => innermostFirst.find((target) => name.startsWith(target)) ?? '',
    },
    overridesOf(config, top, nameOf),
  );
}
