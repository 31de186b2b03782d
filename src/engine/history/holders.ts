import { comparePaths, type Document } from '../index/document';
import { DocumentTracker } from '../index/document-tracker';
import type { DuplicateIndex } from '../index/duplicate-index';
import { holdersOf, possibleHolders } from './fragment-finder';
import type { WorkingEdit } from './working-edits';

/**
 * Which documents have the fragment that an edit started from. That fragment stays the same while its paragraph is
 * typed in, so all documents are searched for it once, and after that only those that change.
 */
export class Holders {
  readonly #index: DuplicateIndex;
  readonly #tracker: DocumentTracker;
  /** Has every hash that has been asked about. */
  readonly #byHash = new Map<number, Document[]>();

  constructor(index: DuplicateIndex) {
    this.#index = index;
    this.#tracker = new DocumentTracker(index);
  }

  /** By the hash of each edit's earlier fragment, and in the order of their paths. It may have further hashes. */
  of(edits: readonly WorkingEdit[]): ReadonlyMap<number, readonly Document[]> {
    this.#catchUp();
    const unknown = edits.filter(({ before }) => !this.#byHash.has(before));
    if (unknown.length > 0) this.#searchAll(unknown);
    return this.#byHash;
  }

  #searchAll(edits: readonly WorkingEdit[]): void {
    const all = this.#index.documents();
    const sources = edits.flatMap(({ earlier }) => earlier?.source ?? []);
    const hashes = new Set(edits.map(({ before }) => before));
    const found = holdersOf(hashes, sources.length === edits.length ? possibleHolders(sources, all) : all);
    for (const hash of hashes) this.#byHash.set(hash, found.get(hash) ?? []);
  }

  #catchUp(): void {
    const changes = this.#tracker.takeChanges();
    if (!changes || this.#byHash.size === 0) return;
    const removed = new Set(changes.removed);
    const lost = holdersOf(this.#byHash, changes.removed);
    const gained = holdersOf(this.#byHash, changes.added);
    for (const hash of new Set([...lost.keys(), ...gained.keys()])) {
      const kept = this.#byHash.get(hash)?.filter((document) => !removed.has(document)) ?? [];
      const holders = [...kept, ...(gained.get(hash) ?? [])].sort((a, b) => comparePaths(a.path, b.path));
      this.#byHash.set(hash, holders);
    }
  }
}
