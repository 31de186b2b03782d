/** Which blocks a change wrote and which it removed. One that was only moved or rewrapped is neither. */
import { enabledBlocks } from '../engine/formats/disabling';
import type { Document, Place } from '../engine/index/document';
import { groupBy } from '../engine/math/arrays';

export interface BlockChanges {
  /** New and edited blocks, in the present documents. */
  written: Place[];
  /** Deleted blocks and what edited ones were, in the earlier documents. */
  removed: Place[];
}

interface Block {
  place: Place;
  /** Its source, whatever its wrapping. */
  content: string;
  /** The contents of its neighbours. */
  previous: string | undefined;
  next: string | undefined;
}

const QUOTE_MARKS = /^[ \t>]+/gm;
/** Chinese is wrapped between any two characters, so a space there parts no words. */
const SPACE_BESIDE_WIDE_CHARACTER = /(?<=[\u2e80-\uffff]) | (?=[\u2e80-\uffff])/g;

/**
 * What a block must share with an earlier one to be that block, from the surest sign to the weakest.
 * The neighbours tell which of two identical paragraphs is the new one.
 */
const IDENTITIES: ((block: Block) => (string | undefined)[])[] = [
  ({ place, content, previous, next }) => [place.document.path, content, previous, next],
  ({ place, content, previous }) => [place.document.path, content, previous],
  ({ place, content, next }) => [place.document.path, content, next],
  ({ place, content }) => [place.document.path, content],
  ({ content }) => [content],
];

function unwrapped(source: string): string {
  const oneLine = source.replace(QUOTE_MARKS, '').replace(/\s+/g, ' ');
  return oneLine.trim().replace(SPACE_BESIDE_WIDE_CHARACTER, '');
}

function blocksOf(document: Document): Block[] {
  const spans = enabledBlocks(document.text, document.format);
  const contents = spans.map((span) => unwrapped(document.source(span)));
  return spans.map(({ start, end }, i) => ({
    place: { document, start, end },
    content: contents[i],
    previous: contents[i - 1],
    next: contents[i + 1],
  }));
}

/** An earlier block stands for one present block at most, so a further copy of it counts as written. */
export function compareBlocks(earlier: readonly Document[], present: readonly Document[]): BlockChanges {
  const removed = new Set(earlier.flatMap(blocksOf));
  const written = new Set(present.flatMap(blocksOf));
  for (const identityOf of IDENTITIES) {
    const keyOf = (block: Block): string => JSON.stringify(identityOf(block));
    const candidates = groupBy(removed, keyOf);
    for (const block of written) {
      const same = candidates.get(keyOf(block))?.pop();
      if (!same) continue;
      removed.delete(same);
      written.delete(block);
    }
  }
  return {
    written: Array.from(written, ({ place }) => place),
    removed: Array.from(removed, ({ place }) => place),
  };
}
