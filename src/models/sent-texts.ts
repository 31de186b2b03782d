import type { DistinctText } from '../engine/index/distinct-text';
import { comparePlaces, type Document, oncePerDocument, type Place } from '../engine/index/document';
import type { DuplicateIndex } from '../engine/index/duplicate-index';
import type { CorpusChanges, SourceText } from './requests';

/** A block of fewer characters, unless it is a heading, is a label or a value and not worth finding. */
const SHORTEST_BLOCK = 12;
/** Above the serial of any distinct text. */
const FIRST_EXTRA_ID = 2 ** 29;
/** In characters of documents. A batch is made and sent without a pause, so a keystroke may have to wait for one. */
const BATCH_LENGTH = 250_000;

export interface Batch {
  changes: CorpusChanges;
  /** The share of all the changes that has been sent once this batch is. */
  done: number;
}

/** The headings and the blocks that are too short to be compared. */
const shortBlocksOf = oncePerDocument((document): Place[] => {
  const paragraphStarts = new Set(document.paragraphs.map(({ start }) => start));
  return document.format
    .blocks(document.text)
    .filter(
      ({ start, end, kind }) => kind === 'heading' || (end - start >= SHORTEST_BLOCK && !paragraphStarts.has(start)),
    )
    .map((block) => ({ ...block, document }));
});

/** What places that are sent once have in common: a paragraph's distinct text, or a short block's source. */
type Content = DistinctText | string;

interface SentText {
  id: number;
  places: Set<Place>;
}

function sourceTextOf(id: number, place: Place): SourceText {
  const { document } = place;
  const { format, partition } = document;
  return { id, source: document.source(place), format: format.name, isCompared: id >= 0, partition };
}

/**
 * Knows which of an index's texts one model process holds. Distinct texts go by their serials, and short blocks by
 * negative ones. An update looks only at the documents that have changed.
 */
export class SentTexts {
  #includesShortBlocks = false;
  readonly #byContent = new Map<Content, SentText>();
  readonly #byId = new Map<number, SentText>();
  #documents = new Set<Document>();
  #nextShortBlockId = -1;
  #sentVersion: number | undefined;
  #unsentExtras: SourceText[];

  constructor(extraTexts: readonly string[] = []) {
    this.#unsentExtras = extraTexts.map((source, i) => ({
      id: FIRST_EXTRA_ID + i,
      source,
      format: '',
      isCompared: true,
      partition: 0,
    }));
  }

  /** Has headings and short blocks sent too, which only a search needs. */
  includeShortBlocks(): void {
    if (!this.#includesShortBlocks) this.#sentVersion = undefined;
    this.#includesShortBlocks = true;
  }

  /** Where a text that was sent stands, in the order of the places. */
  placesOf(id: number): readonly Place[] {
    return [...(this.#byId.get(id)?.places ?? [])].sort(comparePlaces);
  }

  /** What has changed since the last call, if anything could have. A batch counts as sent once it has been taken. */
  *takeChanges(index: DuplicateIndex): Generator<Batch, void> {
    if (this.#sentVersion === index.version) return;
    const present = index.documents();
    const arrived = this.#sentVersion === undefined ? present : present.filter((each) => !this.#documents.has(each));
    const gone = [...this.#documents].filter((document) => index.document(document.path) !== document);
    this.#sentVersion = index.version;
    this.#documents = new Set(present);

    // A new text must not be held against one that it replaces, so those go in the same batch.
    const fullLength = gone.length === 0 ? BATCH_LENGTH : Infinity;
    let changes: CorpusChanges = { added: this.#unsentExtras, removed: [] };
    let batchLength = 0;
    this.#unsentExtras = [];
    // In this order, a text that an edit has left alone is neither removed nor added.
    for (const [i, document] of arrived.entries()) {
      if (batchLength >= fullLength) {
        yield { changes, done: i / arrived.length };
        changes = { added: [], removed: [] };
        batchLength = 0;
      }
      for (const [content, place] of this.#contentsOf(document)) this.#add(content, place, changes);
      batchLength += document.text.length;
    }
    for (const document of gone) {
      for (const [content, place] of this.#contentsOf(document)) this.#remove(content, place, changes);
    }
    yield { changes, done: 1 };
  }

  *#contentsOf(document: Document): Generator<[Content, Place]> {
    for (const paragraph of document.paragraphs) yield [paragraph.distinctText, paragraph];
    if (!this.#includesShortBlocks) return;
    for (const block of shortBlocksOf(document)) yield [document.source(block), block];
  }

  #add(content: Content, place: Place, { added }: CorpusChanges): void {
    const known = this.#byContent.get(content);
    if (known) {
      known.places.add(place);
      return;
    }
    const id = typeof content === 'string' ? this.#newShortBlockId() : content.serial;
    const text = { id, places: new Set([place]) };
    this.#byContent.set(content, text);
    this.#byId.set(id, text);
    added.push(sourceTextOf(id, place));
  }

  #remove(content: Content, place: Place, { removed }: CorpusChanges): void {
    const text = this.#byContent.get(content);
    text?.places.delete(place);
    if (!text || text.places.size > 0) return;
    this.#byContent.delete(content);
    this.#byId.delete(text.id);
    removed.push(text.id);
  }

  #newShortBlockId(): number {
    const id = this.#nextShortBlockId;
    this.#nextShortBlockId--;
    return id;
  }
}
