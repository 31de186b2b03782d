import { comparePaths, type Document } from './document';
import { DocumentTracker } from './document-tracker';
import type { DuplicateIndex } from './duplicate-index';

/** Finds the documents that have a key. None is read before the first question, and each version only once. */
export class DocumentLookup<Key> {
  readonly #tracker: DocumentTracker;
  readonly #keysOf: (document: Document) => readonly Key[];
  readonly #keysByDocument = new Map<Document, readonly Key[]>();
  readonly #documentsByKey = new Map<Key, Set<Document>>();

  constructor(index: DuplicateIndex, keysOf: (document: Document) => readonly Key[]) {
    this.#tracker = new DocumentTracker(index);
    this.#keysOf = keysOf;
  }

  /** In the order of their paths. */
  documentsWith(key: Key): Document[] {
    this.#catchUp();
    return [...(this.#documentsByKey.get(key) ?? [])].sort((a, b) => comparePaths(a.path, b.path));
  }

  #catchUp(): void {
    const changes = this.#tracker.takeChanges();
    if (!changes) return;
    for (const document of changes.removed) this.#remove(document);
    for (const document of changes.added) this.#add(document);
  }

  #add(document: Document): void {
    const keys = this.#keysOf(document);
    this.#keysByDocument.set(document, keys);
    for (const key of keys) {
      const documents = this.#documentsByKey.get(key) ?? new Set();
      this.#documentsByKey.set(key, documents.add(document));
    }
  }

  #remove(document: Document): void {
    for (const key of this.#keysByDocument.get(document) ?? []) {
      const documents = this.#documentsByKey.get(key);
      documents?.delete(document);
      if (documents?.size === 0) this.#documentsByKey.delete(key);
    }
    this.#keysByDocument.delete(document);
  }
}
