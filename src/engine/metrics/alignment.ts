/** Two texts are aligned in order (LCS) and in any order (tiling). Whichever shares more is their alignment. */
import { lcsLength, lcsRuns } from './lcs';
import { type Run, totalLength } from './run';
import { tile } from './tiling';

/** Past this many cells (two texts of 16,000 units) only tiling is used, which takes linear time. */
const MOST_LCS_CELLS = 1 << 28;

/** A total order on sequences, longest first. Aligning in this order makes the result symmetric. */
export function compareSequences(a: Int32Array, b: Int32Array): number {
  if (a.length !== b.length) return b.length - a.length;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return a[i] - b[i];
  return 0;
}

function fitsLcs(a: Int32Array, b: Int32Array): boolean {
  return a.length * b.length <= MOST_LCS_CELLS;
}

/** How many units the alignment pairs up. The sequences come in the order of `compareSequences`. */
export function sharedLength(
  longer: Int32Array,
  shorter: Int32Array,
  tiles: readonly Run[] = tile(longer, shorter),
): number {
  const tiled = totalLength(tiles);
  if (tiled === shorter.length || !fitsLcs(longer, shorter)) return tiled;
  return Math.max(tiled, lcsLength(longer, shorter));
}

function bestRuns(longer: Int32Array, shorter: Int32Array): Run[] {
  const tiles = tile(longer, shorter);
  if (!fitsLcs(longer, shorter)) return tiles;
  const inOrder = lcsRuns(longer, shorter);
  const gain = totalLength(inOrder) - totalLength(tiles);
  if (gain !== 0) return gain > 0 ? inOrder : tiles;
  // On a tie both are right, and fewer runs read better.
  return inOrder.length <= tiles.length ? inOrder : tiles;
}

function mirror({ a, b, length }: Run): Run {
  return { a: b, b: a, length };
}

/** The runs that `sharedLength` counts, in the order of `a`. The sequences may come in either order. */
export function align(a: Int32Array, b: Int32Array): Run[] {
  const runs = compareSequences(a, b) <= 0 ? bestRuns(a, b) : bestRuns(b, a).map(mirror);
  return runs.sort((first, second) => first.a - second.a);
}
