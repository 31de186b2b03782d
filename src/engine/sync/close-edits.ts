import type { DistinctText } from '../index/distinct-text';
import { comparePlaces, type Document, type Paragraph } from '../index/document';
import { DocumentTracker } from '../index/document-tracker';
import type { DuplicateIndex } from '../index/duplicate-index';
import type { AcceptedTables, Batch } from './accepted-tables';
import { CLOSE_SIMILARITY, mayBeEditedElsewhere, paragraphsResembling } from './edited-copies';
import { UnitSketches } from './unit-sketches';

interface Arrival {
  document: Document;
  /** Counts up as documents are added. */
  number: number;
}

interface Search {
  found: Paragraph[];
  /** It has covered the documents that arrived before this number. */
  nextArrival: number;
}

/**
 * Which paragraphs anywhere are a close edit of which accepted text, from either side. That depends on the two texts
 * alone, so it is remembered across edits, and a search goes on only in the documents that are new to it.
 */
export class CloseEdits {
  readonly #index: DuplicateIndex;
  readonly #tracker: DocumentTracker;
  /** The copies of each accepted text. */
  readonly #batches: readonly Batch[];
  readonly #batchesByText = new WeakMap<DistinctText, Batch[]>();
  readonly #searches = new Map<Batch, Search>();
  #sketches: UnitSketches | undefined;
  /** The present documents, the latest last. */
  #arrivals: Arrival[] = [];
  #nextArrival = 0;

  constructor(tables: AcceptedTables, index: DuplicateIndex) {
    this.#index = index;
    this.#tracker = new DocumentTracker(index);
    this.#batches = [...tables.byKey.values()];
  }

  /** The accepted texts that a paragraph may have been. */
  batchesOf(paragraph: Paragraph): readonly Batch[] {
    const { distinctText } = paragraph;
    const known = this.#batchesByText.get(distinctText);
    if (known) return known;
    this.#sketches ??= new UnitSketches(this.#batches.map(([{ units }]) => units));
    const positions = this.#sketches.mayResemble(new UnitSketches([distinctText.units]), CLOSE_SIMILARITY);
    const batches = positions
      .map((i) => this.#batches[i])
      .filter(([{ units }]) => mayBeEditedElsewhere(units, paragraph));
    this.#batchesByText.set(distinctText, batches);
    return batches;
  }

  /** The paragraphs that an accepted text may have become, in the order of their places. */
  paragraphsOf(batch: Batch): readonly Paragraph[] {
    this.#catchUp();
    const { found, nextArrival } = this.#searches.get(batch) ?? { found: [], nextArrival: 0 };
    const standing = found.filter(({ document }) => this.#isPresent(document));
    const resembling = paragraphsResembling(batch[0].units, this.#documentsFrom(nextArrival));
    const added = resembling.filter((paragraph) => this.batchesOf(paragraph).includes(batch));
    const paragraphs = [...standing, ...added].sort(comparePlaces);
    this.#searches.set(batch, { found: paragraphs, nextArrival: this.#nextArrival });
    return paragraphs;
  }

  #documentsFrom(firstArrival: number): Document[] {
    const lastCovered = this.#arrivals.findLastIndex(({ number }) => number < firstArrival);
    return this.#arrivals.slice(lastCovered + 1).map(({ document }) => document);
  }

  #isPresent(document: Document): boolean {
    return this.#index.document(document.path) === document;
  }

  #catchUp(): void {
    const changes = this.#tracker.takeChanges();
    if (!changes) return;
    const removed = new Set(changes.removed);
    this.#arrivals = this.#arrivals.filter(({ document }) => !removed.has(document));
    for (const document of changes.added) this.#arrivals.push({ document, number: this.#nextArrival++ });
  }
}
