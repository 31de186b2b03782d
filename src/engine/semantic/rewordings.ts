/**
 * Finds the rewordings in a corpus. A pair that is not close enough by itself is judged by its margin over each side's
 * other neighbours (after Artetxe and Schwenk 2019): among many texts on one topic, it takes more to stand out.
 */
import type { Rewording } from '../index/rewording-provider';
import { CHANCE, type Likeness, type RewordingCandidate } from '../matching/rewording';
import { sumOf } from '../math/vectors';
import type { Neighbour, SemanticIndex } from './semantic-index';

/** Two paragraphs, by their ids, that would be a rewording if they had no other neighbours. */
export interface Candidate {
  a: number;
  b: number;
  pair: RewordingCandidate;
}

/** A pair stands out only if it is among this many of a text's closest neighbours. */
const CLOSEST_FEW = 8;
/** A text's margin is over the mean of the best of those. */
const RIVALS = 3;
/** A neighbour that overlaps this much is another version of a text, and shows nothing about chance. */
const VERSION_OVERLAP = 0.65;
/** Loose pairs in one file are mostly two statements about one subject. */
const ACROSS_FILES = { kind: 'reworded', holdsWithinFile: false, passages: undefined } as const;

/** The candidates that a text makes with those that the index holds. */
export function candidatesOf(id: number, index: SemanticIndex): Candidate[] {
  return index
    .neighboursOf(id)
    .filter(({ pair }, rank) => (rank < CLOSEST_FEW ? pair.holdsAlone() : pair.isClose()))
    .map((other) => ({ a: id, b: other.id, pair: other.pair }));
}

function meanOfBest(values: readonly number[], chance: number): number {
  const best = values.filter((value) => value > chance).sort((a, b) => b - a);
  return sumOf(Array.from({ length: RIVALS }, (_, i) => best.at(i) ?? chance)) / RIVALS;
}

/** What a pair must stand out from, given what is usual around each side. */
function combined(a: Likeness, b: Likeness): Likeness {
  return { tfidf: Math.max(a.tfidf, b.tfidf), overlap: (a.overlap + b.overlap) / 2 };
}

/** It remembers each text's neighbours, so it serves for one state of an index. */
export class RewordingJudge {
  readonly #index: SemanticIndex;
  readonly #neighboursById = new Map<number, Neighbour[]>();

  constructor(index: SemanticIndex) {
    this.#index = index;
  }

  rewordingOf({ a, b, pair }: Candidate): Rewording | undefined {
    if (pair.isClose()) return { a, b, similarity: pair.similarity };
    const aroundA = this.#usualLikeness(a, b);
    // Neighbours are slow to find, and those of one side often settle it.
    const usualAtLeast = combined(aroundA, CHANCE);
    if (!pair.standsOutInTerms(usualAtLeast) && !pair.standsOutInOverlap(usualAtLeast)) return undefined;
    const usual = combined(aroundA, this.#usualLikeness(b, a));
    if (pair.standsOutInTerms(usual)) return { a, b, similarity: pair.similarity };
    if (pair.standsOutInOverlap(usual)) return { a, b, similarity: pair.similarity, details: ACROSS_FILES };
    return undefined;
  }

  /** How like a text its neighbours are, apart from its partner. */
  #usualLikeness(id: number, partner: number): Likeness {
    const neighbours = this.#neighboursById.get(id) ?? this.#index.neighboursOf(id).slice(0, CLOSEST_FEW);
    this.#neighboursById.set(id, neighbours);
    const others = neighbours.filter((neighbour) => neighbour.id !== partner).map(({ pair }) => pair);
    const cosines = others.map(({ tfidf }) => tfidf);
    const overlaps = others
      .filter((pair) => pair.overlapsBy(CHANCE.overlap) && !pair.overlapsBy(VERSION_OVERLAP))
      .map(({ overlap }) => overlap);
    return { tfidf: meanOfBest(cosines, CHANCE.tfidf), overlap: meanOfBest(overlaps, CHANCE.overlap) };
  }
}
