import { TreeLayout } from '../engine/tree/tree-layout';

/** The pages that a layout sets aside, and which of them are needed all the same. */
export class SetAside {
  #tree = new TreeLayout();
  readonly #open = new Set<string>();
  #keptInSync: ReadonlySet<string> = new Set();
  /** The partitions of the frozen pages that are open. Such a page is checked within its own version. */
  #openVersions: ReadonlySet<string | undefined> = new Set();

  get tree(): TreeLayout {
    return this.#tree;
  }

  /** Whether a page has findings of its own. */
  isChecked(path: string): boolean {
    return this.#tree.setAsideAs(path) === undefined || this.#open.has(path);
  }

  /** Whether a page has a place in the index. */
  isRead(path: string): boolean {
    if (this.isChecked(path) || this.#keptInSync.has(path)) return true;
    return this.#tree.setAsideAs(path) === 'frozen' && this.#openVersions.has(this.#tree.partitionOf(path));
  }

  /** Whether any record is read. It is checked against the other pages, but none of those against it. */
  get readsRecords(): boolean {
    return [...this.#open, ...this.#keptInSync].some((path) => this.#tree.setAsideAs(path) === 'record');
  }

  // Each of these returns the paths that have to enter the index, leave it, or move to another partition.

  setTree(tree: TreeLayout): string[] {
    return this.#change([...this.#tree.roles.keys(), ...tree.roles.keys()], () => {
      this.#tree = tree;
    });
  }

  setOpen(path: string, isOpen: boolean): string[] {
    if (this.#open.has(path) === isOpen) return [];
    const affected = this.#tree.setAsideAs(path) === undefined ? [] : [...this.#tree.roles.keys()];
    return this.#change(affected, () => {
      if (isOpen) this.#open.add(path);
      else this.#open.delete(path);
    });
  }

  /** The user has asked that an edit reach these pages, wherever they are. */
  setKeptInSync(paths: ReadonlySet<string>): string[] {
    return this.#change([...this.#keptInSync, ...paths], () => {
      this.#keptInSync = paths;
    });
  }

  #change(paths: readonly string[], change: () => void): string[] {
    const placeOf = (path: string): string | undefined | false => this.isRead(path) && this.#tree.partitionOf(path);
    const before = new Map(paths.map((path) => [path, placeOf(path)]));
    change();
    const frozen = [...this.#open].filter((path) => this.#tree.setAsideAs(path) === 'frozen');
    this.#openVersions = new Set(frozen.map((path) => this.#tree.partitionOf(path)));
    return [...before.keys()].filter((path) => placeOf(path) !== before.get(path));
  }
}
