import type { Document, Place } from '../engine/index/document';
import type { DuplicateIndex } from '../engine/index/duplicate-index';
import type { CorpusChanges, SourceText } from './requests';

/** A block of fewer characters, unless it is a heading, is a label or a value and not worth finding. */
const SHORTEST_BLOCK = 12;
/** Above the serial of any distinct text. */
const FIRST_EXTRA_ID = 2 ** 29;

const shortBlocksByDocument = new WeakMap<Document, Place[]>();

/** The headings and the blocks that are too short to be compared. */
function shortBlocksOf(document: Document): Place[] {
  const known = shortBlocksByDocument.get(document);
  if (known) return known;

  const paragraphStarts = new Set(document.paragraphs.map(({ start }) => start));
  const blocks = document.format
    .blocks(document.text)
    .filter(
      ({ start, end, kind }) => kind === 'heading' || (end - start >= SHORTEST_BLOCK && !paragraphStarts.has(start)),
    )
    .map((block) => ({ ...block, document }));
  shortBlocksByDocument.set(document, blocks);
  return blocks;
}

function sourceOf({ document, start, end }: Place): string {
  return document.text.slice(start, end);
}

/**
 * Knows which of an index's texts one model process holds. Distinct texts go by their serials, and short blocks by
 * negative ones.
 */
export class SentTexts {
  /** Whether headings and short blocks are sent too. Only a search needs them. */
  includesShortBlocks = false;
  #placesById = new Map<number, readonly Place[]>();
  #shortBlockIdsBySource = new Map<string, number>();
  #nextShortBlockId = -1;
  #lastSent: { indexVersion: number; includesShortBlocks: boolean } | undefined;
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

  /** Where a text that was sent stands. */
  placesOf(id: number): readonly Place[] {
    return this.#placesById.get(id) ?? [];
  }

  /** What has changed since the last call, if anything could have. From then on it counts as sent. */
  takeChanges(index: DuplicateIndex): CorpusChanges | undefined {
    const { includesShortBlocks } = this;
    const lastSent = this.#lastSent;
    if (lastSent?.indexVersion === index.version && lastSent.includesShortBlocks === includesShortBlocks)
      return undefined;
    this.#lastSent = { indexVersion: index.version, includesShortBlocks };

    const before = this.#placesById;
    const after = this.#listTexts(index);
    this.#placesById = after;

    const added = this.#unsentExtras;
    this.#unsentExtras = [];
    for (const [id, [place]] of after) {
      if (before.has(id)) continue;
      const { format, partition } = place.document;
      added.push({ id, source: sourceOf(place), format: format.name, isCompared: id >= 0, partition });
    }
    const removed = [...before.keys()].filter((id) => !after.has(id));
    return { added, removed };
  }

  #listTexts(index: DuplicateIndex): Map<number, readonly Place[]> {
    const placesById = new Map<number, readonly Place[]>();
    for (const text of index.distinctTexts()) placesById.set(text.serial, index.copiesOf(text));
    if (!this.includesShortBlocks) return placesById;
    for (const [id, places] of this.#listShortBlocks(index)) placesById.set(id, places);
    return placesById;
  }

  /** Short blocks with the same source share an id, and keep it for as long as one of them is left. */
  #listShortBlocks(index: DuplicateIndex): Map<number, Place[]> {
    const idsBySource = new Map<string, number>();
    const placesById = new Map<number, Place[]>();
    for (const block of index.documents().flatMap(shortBlocksOf)) {
      const source = sourceOf(block);
      const id = idsBySource.get(source) ?? this.#shortBlockIdsBySource.get(source) ?? this.#newShortBlockId();
      idsBySource.set(source, id);
      const places = placesById.get(id) ?? [];
      places.push(block);
      placesById.set(id, places);
    }
    this.#shortBlockIdsBySource = idsBySource;
    return placesById;
  }

  #newShortBlockId(): number {
    const id = this.#nextShortBlockId;
    this.#nextShortBlockId--;
    return id;
  }
}
