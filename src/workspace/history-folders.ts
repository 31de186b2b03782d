/** Where to ask Git for the history of some files. */
import { dirname } from 'node:path';
import { repositoriesOf } from '../git/repositories';
import { commonFolder, isWithin } from '../platform/paths';

export interface HistoryFolder {
  folder: string;
  /** Those of the files' names, such as `.md`. */
  endings: string[];
}

/** In each repository, a folder that holds all its files. `targets` are the scanned files and folders. */
export function historyFoldersOf(files: readonly string[], targets: readonly string[]): HistoryFolder[] {
  return Array.from(repositoriesOf(files), ([top, held]) => {
    // The scanned folder, unlike that of the files, stays the same as they come and go, and so does its cache.
    const common = commonFolder([...new Set(held.map((file) => dirname(file)))]);
    const scanned = targets.find((target) => isWithin(target, common)) ?? common;
    const endings = new Set(held.map((file) => file.slice(file.lastIndexOf('.')).toLowerCase()));
    return { folder: isWithin(top, scanned) ? scanned : top, endings: [...endings].sort() };
  });
}
