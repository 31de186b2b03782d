import type { Document } from './document';
import type { DuplicateIndex } from './duplicate-index';

/** An edited file is in both lists, as two documents. */
export interface DocumentChanges {
  added: Document[];
  removed: Document[];
}

/** Lets something that is worked out from all documents be kept up to date from those that have changed. */
export class DocumentTracker {
  readonly #index: DuplicateIndex;
  readonly #seen = new Map<string, Document>();
  #seenVersion: number | undefined;

  constructor(index: DuplicateIndex) {
    this.#index = index;
  }

  /** What has changed since the last call, if anything. At the first, every document is added. */
  takeChanges(): DocumentChanges | undefined {
    const index = this.#index;
    if (index.version === this.#seenVersion) return undefined;
    this.#seenVersion = index.version;
    const removed = [...this.#seen.values()].filter((document) => index.document(document.path) !== document);
    for (const { path } of removed) this.#seen.delete(path);
    const newPaths = index.paths().filter((path) => !this.#seen.has(path));
    const added = newPaths.flatMap((path) => index.document(path) ?? []);
    for (const document of added) this.#seen.set(document.path, document);
    return { added, removed };
  }
}
