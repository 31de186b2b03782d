import { type Run, totalLength } from '../metrics/run';
import { SHINGLE_SIZE } from '../text/shingles';
import type { Span } from '../text/span';

/** A stretch of each of two texts, in units, and how much of it tiles cover. */
export interface Passage {
  a: Span;
  b: Span;
  tiled: number;
  tiles: number;
}

/** The unshared shingles of a passage that cancel one shared one. */
export const MISSES_A_HIT = 6;

/** A passage's shared shingles, less a little for each other one in its longer side. */
export function density({ a, b, tiled, tiles }: Passage): number {
  const shared = tiled - (SHINGLE_SIZE - 1) * tiles;
  const all = Math.max(a.end - a.start, b.end - b.start) - (SHINGLE_SIZE - 1);
  return (shared * MISSES_A_HIT - (all - shared)) / MISSES_A_HIT;
}

/** Unshared units, on both sides together, that even the shortest tile may bridge. */
const SLACK = 4;

function gap(span: Span, start: number, length: number): number {
  return Math.max(start - span.end, span.start - start - length, 0);
}

function extend(span: Span, start: number, length: number): void {
  span.start = Math.min(span.start, start);
  span.end = Math.max(span.end, start + length);
}

/** The passage around the longest tile: it takes in each tile that is long for its distance in both texts. */
export function densestPassage(tiles: readonly Run[]): Passage {
  let seed = 0;
  for (let i = 1; i < tiles.length; i++) if (tiles[i].length > tiles[seed].length) seed = i;
  const { a, b, length } = tiles[seed];
  const passage = { a: { start: a, end: a + length }, b: { start: b, end: b + length }, tiled: length, tiles: 1 };
  let left = [...tiles.slice(seed + 1), ...tiles.slice(0, seed).reverse()];
  // A moved sentence comes within reach only after its neighbours have joined.
  for (let pass = 0; pass < 3 && left.length > 0; pass++) {
    const before = left.length;
    left = left.filter((run) => {
      const distance = gap(passage.a, run.a, run.length) + gap(passage.b, run.b, run.length);
      if (distance > run.length + SLACK) return true;
      extend(passage.a, run.a, run.length);
      extend(passage.b, run.b, run.length);
      passage.tiled += run.length;
      passage.tiles++;
      return false;
    });
    if (left.length === before) break;
  }
  return passage;
}

/** All of the second text, and the stretch of the first that takes in every tile and what the second has around them. */
export function widestPassage(tiles: readonly Run[], lengthA: number, lengthB: number): Passage {
  const a = { start: lengthA, end: 0 };
  const b = { start: lengthB, end: 0 };
  for (const run of tiles) {
    extend(a, run.a, run.length);
    extend(b, run.b, run.length);
  }
  return {
    a: { start: Math.max(a.start - b.start, 0), end: Math.min(a.end + lengthB - b.end, lengthA) },
    b: { start: 0, end: lengthB },
    tiled: totalLength(tiles),
    tiles: tiles.length,
  };
}
