/** Paths for a narrow side bar, which cuts off the end of a row. */
import { groupBy } from '../../../engine/math/arrays';
import { fileNameOf } from '../../../engine/text/paths';

const GAP = '…';
/** Such a page is known by its folder. */
const INDEX_PAGE = /^(?:_?index|readme)\./i;

interface SplitPath {
  folders: string[];
  /** What is always shown. */
  end: string;
}

function split(path: string): SplitPath {
  const names = path.split('/');
  const endLength = INDEX_PAGE.test(fileNameOf(path)) ? 2 : 1;
  return { folders: names.slice(0, -endLength), end: names.slice(-endLength).join('/') };
}

/** Shortens each of some paths to its file name, and the folders that tell it from other files of that name. */
export class ShortPaths {
  readonly #pathsByEnd: ReadonlyMap<string, SplitPath[]>;

  constructor(paths: Iterable<string>) {
    this.#pathsByEnd = groupBy(Array.from(paths, split), ({ end }) => end);
  }

  of(path: string): string {
    const { folders, end } = split(path);
    const namesakes = this.#pathsByEnd.get(end) ?? [];
    const forks = new Set(namesakes.map((other) => folders.findIndex((folder, i) => folder !== other.folders[i])));
    const shown: string[] = [];
    for (const [i, folder] of folders.entries()) {
      if (forks.has(i)) shown.push(folder);
      else if (shown.length > 0 && shown.at(-1) !== GAP) shown.push(GAP);
    }
    return [...shown, end].join('/');
  }
}
