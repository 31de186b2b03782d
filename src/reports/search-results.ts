import { clip } from '../engine/matching/abridge';
import type { Place } from '../engine/index/document';
import type { PlacedHit } from '../models/model-session';

const PREVIEW_LENGTH = 300;
const ENDS_AS_QUESTION = /[?？]\W*$/;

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

/** What follows a heading, or a question that is too short to be a paragraph. */
function bodyAfter({ document, start }: Place): string | undefined {
  const isParagraph = document.paragraphs.some((paragraph) => paragraph.start === start);
  if (isParagraph) return undefined;
  const blocks = document.format.blocks(document.text);
  const position = blocks.findIndex((block) => block.start === start);
  const next = blocks.at(position + 1);
  if (!next || next.kind === 'heading') return undefined;
  const own = blocks[position];
  const introducesNext = own.kind === 'heading' || ENDS_AS_QUESTION.test(document.prose(own));
  return introducesNext ? clip(document.prose(next), PREVIEW_LENGTH) : undefined;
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
