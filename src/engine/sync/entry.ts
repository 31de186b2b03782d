/** What a baseline stores. */
import { comparePaths } from '../index/document';
import { groupBy } from '../math/arrays';

/** The accepted copies of one text. */
export interface StoredCopies {
  text: string;
  /** A path stands once for each copy in that file. Paths are relative to the baseline's folder. */
  paths: string[];
}

/** One accepted group. */
export interface Entry {
  id: string;
  /** Warn when one copy is edited and the others are not. */
  keepInSync?: boolean;
  /** Only a scan for rewordings finds the group, so any other scan leaves the entry alone. */
  reworded?: boolean;
  copies: StoredCopies[];
  /** The conflicts that were accepted, each as its two quotes in sorted order. */
  conflicts?: string[][];
}

/** One item for each text, in the order of the paths. */
export function mergeCopies(copies: readonly StoredCopies[]): StoredCopies[] {
  const byText = groupBy(copies, ({ text }) => text);
  const merged = Array.from(byText, ([text, same]) => ({ text, paths: same.flatMap(({ paths }) => paths).sort() }));
  return merged.sort((a, b) => comparePaths(a.paths[0], b.paths[0]) || comparePaths(a.text, b.text));
}

/** The entries, with `-2`, `-3` and so on after an id that an earlier one has. */
export function withDistinctIds(entries: readonly Entry[]): Entry[] {
  const usedIds = new Set<string>();
  return entries.map((entry) => {
    let { id } = entry;
    for (let count = 2; usedIds.has(id); count++) id = `${entry.id}-${count}`;
    usedIds.add(id);
    return { ...entry, id };
  });
}
