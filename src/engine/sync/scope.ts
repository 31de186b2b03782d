import type { FindingsView } from '../findings/findings-view';
import type { DuplicateIndex } from '../index/duplicate-index';
import { type Entry, storedCopiesOf, type StoredCopy } from './entry';

/** The documents that a scan sees. A baseline may reach beyond them, and has its own paths for them. */
export interface Scope {
  index: DuplicateIndex;
  view: FindingsView;
  /** The fewest words of a paragraph. */
  minLength: number;
  /** The index's name for a path of the baseline, unless the file is outside this scan, set aside or skipped. */
  indexPathOf(storedPath: string): string | undefined;
  storedPathOf(indexPath: string): string;
  /** Whether a file exists but is not in the index, as when the config excludes it. */
  isLeftOut(indexPath: string): boolean;
}

/** The copies of an entry that are in files which the scan does not see. */
export function unseenCopiesOf(entry: Entry, scope: Scope): StoredCopy[] {
  return storedCopiesOf(entry).filter(({ path }) => scope.indexPathOf(path) === undefined);
}

export function isWhollySeen(entry: Entry, scope: Scope): boolean {
  return unseenCopiesOf(entry, scope).length === 0;
}
