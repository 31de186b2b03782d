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
function spellingLikeness(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  const shared = [...a].filter((pair) => b.has(pair));
  return (2 * shared.length) / (a.size + b.size);
}

/** The letter pairs of a path. A file's ending says nothing. */
interface Spelling {
  stem: ReadonlySet<string>;
  folder: ReadonlySet<string>;
}

function spellingOf(path: string): Spelling {
  return { stem: letterPairsOf(fileNameOf(path).replace(/\.[^.]*$/, '')), folder: letterPairsOf(folderOf(path)) };
}

/** From 0 to 1. A file's name says more than its folder. */
function pathLikeness(a: Spelling, b: Spelling): number {
  return (2 * spellingLikeness(a.stem, b.stem) + spellingLikeness(a.folder, b.folder)) / 3;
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
    if (this.#copies.size === 0 || this.#places.size === 0) return;
    const places = Array.from(this.#places, (place) => ({ place, spelling: spellingOf(place.document.path) }));
    const weighed = [...this.#copies].flatMap((accepted) => {
      const acceptedSpelling = spellingOf(accepted.path);
      return places.map(({ place, spelling }) => {
        // Each neighbour that is kept counts as much as the whole path.
        const weight = keptNeighbours(accepted.neighbours, place).length + pathLikeness(acceptedSpelling, spelling);
        return { accepted, place, weight };
      });
    });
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
