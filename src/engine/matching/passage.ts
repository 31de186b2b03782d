import { type Run, totalLength } from '../metrics/run';
import { SHINGLE_SIZE } from '../text/shingles';
import { lengthOf, type Span } from '../text/span';

/** A stretch of each of two texts, in units, and how much of it tiles cover. */
export interface Passage {
  a: Span;
  b: Span;
  tiledUnits: number;
  tileCount: number;
}

/** The unshared shingles of a passage that cancel one shared one. */
export const MISSES_PER_HIT = 6;
/** Unshared units, on both sides together, that even the shortest tile may bridge. */
const SLACK = 4;
/** A moved sentence comes within reach of a passage only after its neighbours have joined, in an earlier pass. */
const MOST_PASSES = 3;

/** The shingles within some runs that have `units` units in all. */
export function shinglesInRuns(units: number, runs: number): number {
  return units - (SHINGLE_SIZE - 1) * runs;
}

/** A passage's shared shingles, less a little for each other one in its longer side. */
export function density({ a, b, tiledUnits, tileCount }: Passage): number {
  const hits = shinglesInRuns(tiledUnits, tileCount);
  const misses = shinglesInRuns(Math.max(lengthOf(a), lengthOf(b)), 1) - hits;
  return (hits * MISSES_PER_HIT - misses) / MISSES_PER_HIT;
}

function distanceTo(span: Span, start: number, length: number): number {
  return Math.max(start - span.end, span.start - start - length, 0);
}

function extend(span: Span, start: number, length: number): void {
  span.start = Math.min(span.start, start);
  span.end = Math.max(span.end, start + length);
}

/** The longer a tile is, the further it may stand from a passage and still join it. */
function isWithinReach(passage: Passage, tile: Run): boolean {
  const distance = distanceTo(passage.a, tile.a, tile.length) + distanceTo(passage.b, tile.b, tile.length);
  return distance <= tile.length + SLACK;
}

/** Grows a passage by each tile that is within its reach. Returns the other tiles. */
function absorbTiles(passage: Passage, tiles: readonly Run[]): Run[] {
  const outOfReach: Run[] = [];
  for (const tile of tiles) {
    if (!isWithinReach(passage, tile)) {
      outOfReach.push(tile);
      continue;
    }
    extend(passage.a, tile.a, tile.length);
    extend(passage.b, tile.b, tile.length);
    passage.tiledUnits += tile.length;
    passage.tileCount++;
  }
  return outOfReach;
}

function indexOfLongest(tiles: readonly Run[]): number {
  let longest = 0;
  for (let i = 1; i < tiles.length; i++) if (tiles[i].length > tiles[longest].length) longest = i;
  return longest;
}

/** The passage that grows outwards from the longest tile. */
export function densestPassage(tiles: readonly Run[]): Passage {
  const seed = indexOfLongest(tiles);
  const { a, b, length } = tiles[seed];
  const passage = {
    a: { start: a, end: a + length },
    b: { start: b, end: b + length },
    tiledUnits: length,
    tileCount: 1,
  };
  let remaining = [...tiles.slice(seed + 1), ...tiles.slice(0, seed).reverse()];
  for (let pass = 0; pass < MOST_PASSES && remaining.length > 0; pass++) {
    const outOfReach = absorbTiles(passage, remaining);
    if (outOfReach.length === remaining.length) break;
    remaining = outOfReach;
  }
  return passage;
}

/** All of the second text, and the stretch of the first that holds every tile, with the margins of the second. */
export function widestPassage(tiles: readonly Run[], lengthA: number, lengthB: number): Passage {
  const a = { start: lengthA, end: 0 };
  const b = { start: lengthB, end: 0 };
  for (const run of tiles) {
    extend(a, run.a, run.length);
    extend(b, run.b, run.length);
  }
  const marginBefore = b.start;
  const marginAfter = lengthB - b.end;
  return {
    a: { start: Math.max(a.start - marginBefore, 0), end: Math.min(a.end + marginAfter, lengthA) },
    b: { start: 0, end: lengthB },
    tiledUnits: totalLength(tiles),
    tileCount: tiles.length,
  };
}
