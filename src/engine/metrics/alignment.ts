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

/** How many units the alignment pairs up. `a` must not come after `b` in `compareSequences`. */
export function sharedLength(a: Int32Array, b: Int32Array, tiles: readonly Run[] = tile(a, b)): number {
  const tiled = totalLength(tiles);
  return tiled === b.length || a.length * b.length > MOST_LCS_CELLS ? tiled : Math.max(tiled, lcsLength(a, b));
}

/** The runs that `sharedLength` counts, in the order of `a`. The sequences may come in either order. */
export function align(a: Int32Array, b: Int32Array): Run[] {
  const swapped = compareSequences(a, b) > 0;
  const [longer, shorter] = swapped ? [b, a] : [a, b];
  let runs = tile(longer, shorter);
  if (a.length * b.length <= MOST_LCS_CELLS) {
    const ordered = lcsRuns(longer, shorter);
    // Tiles are preferred on a tie only if they are fewer: both would be right, and fewer runs read better.
    const gain = totalLength(ordered) - totalLength(runs);
    if (gain > 0 || (gain === 0 && ordered.length <= runs.length)) runs = ordered;
  }
  if (swapped) runs = runs.map((run) => ({ a: run.b, b: run.a, length: run.length }));
  return runs.sort((x, y) => x.a - y.a);
}
