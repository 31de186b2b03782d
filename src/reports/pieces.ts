/** Reports are made piece by piece as they are written, so that no string or list has to hold all of one. */

import type { Steps } from '../engine/math/steps';

/** A text whose pieces may not exist before they are read. No piece ends inside a surrogate pair. */
export type Pieces = Generator<string, void>;

/** In characters. Few enough for the collector's young generation, and enough to make the cost of a write slight. */
const CHUNK_LENGTH = 32_000;

/** Each result is made when it is read, and can be read once. */
export function* mapLazily<Item, Result>(items: Iterable<Item>, make: (item: Item) => Result): Generator<Result, void> {
  for (const item of items) yield make(item);
}

export function* inOnePiece(text: string): Pieces {
  yield text;
}

/** Runs steps within a text. Each pause is an empty piece, at which the reader may pause too. */
export function* betweenPieces<Result>(steps: Steps<Result>): Generator<string, Result> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    yield '';
  }
}

/** The text, with a pause after each piece. How much of it is left is not known. */
export function* joinedInSteps(pieces: Pieces): Steps<string> {
  let text = '';
  for (const piece of pieces) {
    text += piece;
    yield 0;
  }
  return text;
}

/** The same text, in pieces that are worth a write each. */
export function* inChunks(pieces: Pieces): Pieces {
  let chunk = '';
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  if (chunk !== '') yield chunk;
}
