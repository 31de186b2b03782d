/** Tells which of several places is which accepted copy, where their words do not. */
import type { Place } from '../index/document';
import { groupBy } from '../math/arrays';
import { fileNameOf, folderOf } from '../text/paths';
import type { AcceptedCopy, RecognisedCopy } from './accepted-copy';
import { keptNeighbours, neighboursOf } from './neighbours';

/** Past this many pairs, not every one is weighed. */
const MOST_WEIGHED_PAIRS = 2500;

function letterPairsOf(text: string): Set<string> {
  const padded = `/${text.toLowerCase()}/`;
  return new Set(Array.from({ length: padded.length - 1 }, (_, i) => padded.slice(i, i + 2)));
}

/** The Dice coefficient, from 0 to 1. */
function spellingLikeness(a: string, b: string): number {
  const pairsOfA = letterPairsOf(a);
  const pairsOfB = letterPairsOf(b);
  const shared = [...pairsOfA].filter((pair) => pairsOfB.has(pair));
  return (2 * shared.length) / (pairsOfA.size + pairsOfB.size);
}

/** From 0 to 1. A file's name says more than its folder, and its ending says nothing. */
function pathLikeness(a: string, b: string): number {
  const stemOf = (path: string): string => fileNameOf(path).replace(/\.[^.]*$/, '');
  return (2 * spellingLikeness(stemOf(a), stemOf(b)) + spellingLikeness(folderOf(a), folderOf(b))) / 3;
}

/** Each neighbour that is kept counts as much as the whole path. */
function likeness({ neighbours, path }: AcceptedCopy, place: Place): number {
  return keptNeighbours(neighbours, place).length + pathLikeness(path, place.document.path);
}

class Pairing {
  readonly pairs: RecognisedCopy[] = [];
  readonly #copies: Set<AcceptedCopy>;
  readonly #places: Set<Place>;

  constructor(copies: readonly AcceptedCopy[], places: readonly Place[]) {
    this.#copies = new Set(copies);
    this.#places = new Set(places);
  }

  get canWeighAll(): boolean {
    return this.#copies.size * this.#places.size <= MOST_WEIGHED_PAIRS;
  }

  /** Pairs, in order, those that have the same clue. */
  pairByClue(clueOf: (path: string, neighbours: string) => string): void {
    const places = [...this.#places].reverse();
    const stacks = groupBy(places, (place) => clueOf(place.document.path, neighboursOf(place)));
    for (const accepted of this.#copies) {
      const place = stacks.get(clueOf(accepted.path, accepted.neighbours))?.pop();
      if (place) this.#pair(accepted, place);
    }
  }

  pairLikestFirst(): void {
    const weighed = [...this.#copies].flatMap((accepted) =>
      Array.from(this.#places, (place) => ({ accepted, place, weight: likeness(accepted, place) })),
    );
    for (const { accepted, place } of weighed.sort((a, b) => b.weight - a.weight)) {
      if (this.#copies.has(accepted) && this.#places.has(place)) this.#pair(accepted, place);
    }
  }

  #pair(accepted: AcceptedCopy, place: Place): void {
    this.#copies.delete(accepted);
    this.#places.delete(place);
    this.pairs.push({ accepted, place });
  }
}

/** From the surest to none at all. */
const CLUES: ((path: string, neighbours: string) => string)[] = [
  (path, neighbours) => neighbours + fileNameOf(path),
  (_, neighbours) => neighbours,
  fileNameOf,
  folderOf,
  () => '',
];

/** Makes as many pairs as there can be. */
export function pairUp(copies: readonly AcceptedCopy[], places: readonly Place[]): RecognisedCopy[] {
  // Nearly every copy is alone in its file, and needs no second parse of it.
  if (copies.length === 1 && places.length === 1) return [{ accepted: copies[0], place: places[0] }];
  const pairing = new Pairing(copies, places);
  for (const clueOf of CLUES) {
    if (!pairing.canWeighAll) pairing.pairByClue(clueOf);
  }
  pairing.pairLikestFirst();
  return pairing.pairs;
}
