import { type Conflict, mirrored } from '../conflicts/conflicts';
import type { Document, Place } from '../index/document';
import type { Span } from '../text/span';

/** Two places that speak of one thing, and say something different of it. */
export interface ConflictingPair {
  here: Place;
  there: Place;
  /** Never an empty list. */
  conflicts: Conflict[];
  /** Whether one place is a copy of the other. If not, they share only their subject. */
  areCopies: boolean;
}

export function fromOtherSide({ here, there, conflicts, areCopies }: ConflictingPair): ConflictingPair {
  return { here: there, there: here, conflicts: conflicts.map(mirrored), areCopies };
}

export function fromBothSides(pairs: readonly ConflictingPair[]): ConflictingPair[] {
  return pairs.flatMap((pair) => [pair, fromOtherSide(pair)]);
}

export function placeIn(document: Document, { start, end }: Span): Place {
  return { document, start, end };
}
