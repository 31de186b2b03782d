/** What a baseline stores. */
import { comparePaths } from '../index/document';
import { groupBy } from '../math/arrays';

/** The accepted copies of one text. */
export interface StoredCopies {
  /** As a reader sees it. */
  text: string;
  /** As it is written. Only a group that is kept in sync has it, and not in a file from release 0.1.0. */
  source?: string;
  /** A path stands once for each copy in that file. Paths are relative to the baseline's folder. */
  paths: string[];
  /** For each of the paths, what `neighboursOf` gave. A file from release 0.1.0 has none. */
  neighbours?: string[];
}

/** One of those copies. */
export interface StoredCopy extends Pick<StoredCopies, 'text' | 'source'> {
  path: string;
  /** Empty if they are not known. */
  neighbours: string;
}

/** One accepted group. */
export interface Entry {
  id: string;
  /** Warn when one copy is edited and the others are not. */
  keepInSync?: boolean;
  /** Only a scan for rewordings finds the group, so any other scan leaves the entry alone. */
  reworded?: boolean;
  /** Only the sentence model finds some of it, so a scan without that model leaves the entry alone. */
  meaning?: boolean;
  copies: StoredCopies[];
  /** The conflicts that were accepted, each as its two quotes in sorted order. */
  conflicts?: string[][];
}

export function storedCopiesOf(entry: Entry): StoredCopy[] {
  return entry.copies.flatMap(({ text, source, paths, neighbours }) => {
    // After a path is added or removed by hand, it is not known which neighbours are whose.
    const known = neighbours?.length === paths.length ? neighbours : [];
    return paths.map((path, i) => ({ text, source, path, neighbours: known.at(i) ?? '' }));
  });
}

/** One item for each text and source, in the order of the paths. */
export function mergeCopies(copies: readonly StoredCopy[]): StoredCopies[] {
  const sorted = copies.toSorted((a, b) => comparePaths(a.path, b.path) || comparePaths(a.text, b.text));
  const byText = groupBy(sorted, ({ text, source }) => JSON.stringify([text, source]));
  return Array.from(byText.values(), (same) => ({
    text: same[0].text,
    source: same[0].source,
    paths: same.map(({ path }) => path),
    neighbours: same.some(({ neighbours }) => neighbours) ? same.map(({ neighbours }) => neighbours) : undefined,
  }));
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
