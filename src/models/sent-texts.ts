import type { Document, Place } from '../engine/index/document';
import type { DuplicateIndex } from '../engine/index/duplicate-index';
import type { Block } from '../engine/formats/format';
import type { SourceText } from './service';

/** A shorter block, unless it is a heading, is a label or a value and not worth finding. */
const SHORTEST_BLOCK = 12;
const FIRST_EXTRA_ID = 2 ** 29;

const shortBlocks = new WeakMap<Document, (Block & Place)[]>();

/** The headings and the blocks that are too short to be compared. */
function shortBlocksOf(document: Document): (Block & Place)[] {
  let blocks = shortBlocks.get(document);
  if (!blocks) {
    const compared = new Set(document.paragraphs.map(({ start }) => start));
    const all = document.format.blocks(document.text);
    blocks = all
      .filter(({ start, end, kind }) => kind === 'heading' || (end - start >= SHORTEST_BLOCK && !compared.has(start)))
      .map((block) => ({ ...block, document }));
    shortBlocks.set(document, blocks);
  }
  return blocks;
}

function sourceOf({ document, start, end }: Place): string {
  return document.text.slice(start, end);
}

/** Knows which of an index's texts one model process holds. Wordings go by their ids, and short blocks by negative ones. */
export class SentTexts {
  /** Where each text that was sent stands. */
  places = new Map<number, readonly Place[]>();
  /** Whether headings and short blocks are sent too. Only a search needs them. */
  includesShortBlocks = false;
  #idsOfShortBlocks = new Map<string, number>();
  #nextShortId = -1;
  #state = '';
  #extras: SourceText[];

  constructor(extraTexts: readonly string[] = []) {
    this.#extras = extraTexts.map((source, i) => ({ id: FIRST_EXTRA_ID + i, source, format: '', isCompared: true }));
  }

  /** What has changed since the last call, if anything could have. */
  next(index: DuplicateIndex): { added: SourceText[]; removed: number[] } | undefined {
    const state = `${index.version} ${this.includesShortBlocks ? 'all' : 'paragraphs'}`;
    if (state === this.#state) return undefined;
    this.#state = state;
    const before = this.places;
    const now = (this.places = new Map<number, readonly Place[]>());
    for (const text of index.distinctTexts()) now.set(text.id, index.copiesOf(text));
    if (this.includesShortBlocks) this.#listShortBlocks(index);
    const added = this.#extras;
    this.#extras = [];
    for (const [id, [place]] of now)
      if (!before.has(id))
        added.push({ id, source: sourceOf(place), format: place.document.format.name, isCompared: id >= 0 });
    return { added, removed: [...before.keys()].filter((id) => !now.has(id)) };
  }

  #listShortBlocks(index: DuplicateIndex): void {
    const ids = new Map<string, number>();
    for (const block of index.documents().flatMap(shortBlocksOf)) {
      const source = sourceOf(block);
      const id = ids.get(source) ?? this.#idsOfShortBlocks.get(source) ?? this.#nextShortId--;
      ids.set(source, id);
      const places = this.places.get(id) as Place[] | undefined;
      if (places) places.push(block);
      else this.places.set(id, [block]);
    }
    this.#idsOfShortBlocks = ids;
  }
}
