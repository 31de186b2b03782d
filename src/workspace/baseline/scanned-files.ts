import { dirname, resolve } from 'node:path';
import type { Config } from '../../config/config';
import type { FindingsView } from '../../engine/findings/findings-view';
import type { DuplicateIndex } from '../../engine/index/duplicate-index';
import type { Scope } from '../../engine/sync/scope';
import type { TreeLayout } from '../../engine/tree/tree-layout';
import type { FileSystem } from '../../platform/file-system';
import { isWithin, relativePath } from '../../platform/paths';

/** What a baseline needs of a workspace. */
export interface ScannedFiles {
  index: DuplicateIndex;
  view: FindingsView;
  config: Config;
  settings: { minLength: number };
  fileSystem: FileSystem;
  targets: readonly string[];
  pathOf(file: string): string;
  fileOf(path: string): string;
  tree: TreeLayout;
  skipped(): { path: string }[];
}

/** The scan as the engine sees it. The files that count as skipped are those of this moment. */
export function scopeOf(scanned: ScannedFiles): Scope {
  const { index, view, config, fileSystem, targets } = scanned;
  const baselineFolder = dirname(config.baselineFile);
  const skippedPaths = scanned.skipped().map(({ path }) => path);
  // A PDF is in the index although some of its pages were skipped.
  const unreadPaths = new Set(skippedPaths.filter((path) => !index.document(path)));
  return {
    index,
    view,
    minLength: scanned.settings.minLength,
    indexPathOf(storedPath) {
      const file = resolve(baselineFolder, storedPath);
      if (!targets.some((target) => isWithin(target, file))) return undefined;
      const path = scanned.pathOf(file);
      const isSetAside = scanned.tree.setAsideAs(path) !== undefined && !index.document(path);
      return isSetAside || unreadPaths.has(path) ? undefined : path;
    },
    storedPathOf: (indexPath) => relativePath(baselineFolder, scanned.fileOf(indexPath)),
    isLeftOut: (indexPath) => !index.document(indexPath) && fileSystem.exists(scanned.fileOf(indexPath)),
  };
}
