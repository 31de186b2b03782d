import { clip } from '../engine/matching/differences';
import type { Place } from '../engine/index/document';
import type { PlacedHit } from '../models/model-client';

const PREVIEW_LENGTH = 300;

export interface SearchResult {
  place: Place;
  score: number;
  terms: string[];
  text: string;
  /** For a heading, the start of what follows it: in an FAQ, the answer. */
  body?: string;
  /** How many more places have the same text. */
  otherCopies: number;
}

function bodyAfter({ document, start }: Place): string | undefined {
  if (document.paragraphs.some((paragraph) => paragraph.start === start)) return undefined;
  const blocks = document.format.blocks(document.text);
  const at = blocks.findIndex((block) => block.start === start);
  const next = blocks.at(at + 1);
  return next &&
    next.kind !== 'heading' &&
    (blocks[at].kind === 'heading' || /[?？]\W*$/.test(document.prose(blocks[at])))
    ? clip(document.prose(next), PREVIEW_LENGTH)
    : undefined;
}

/** Hits as a reader needs them. `isQuery` tells the place that the query was taken from, which is no result. */
export function searchResults(
  hits: readonly PlacedHit[],
  isQuery: (place: Place) => boolean = () => false,
): SearchResult[] {
  return hits.flatMap(({ places, score, terms }) => {
    const others = places.filter((place) => !isQuery(place));
    if (others.length === 0) return [];
    const [place] = others;
    return {
      place,
      score,
      terms,
      text: clip(place.document.prose(place), PREVIEW_LENGTH),
      body: bodyAfter(place),
      otherCopies: others.length - 1,
    };
  });
}
