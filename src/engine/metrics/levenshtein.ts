/** Edit distance, 32 cells of the table at a time (Myers 1999), within a band around the diagonal (Ukkonen 1985). */
import { bitAt, signBit } from '../math/bits';
import { Alphabet, STRIP_HEIGHT } from './alphabet';

/** The most 32-cell steps for one pair. It is the whole table for two texts of 35,000 units. */
const MOST_STEPS = 40_000_000;

const alphabet = new Alphabet();

/** Nothing if the sequences are so long, and differ so much, that the answer would take seconds. */
export function levenshtein(a: Int32Array, b: Int32Array, mostSteps = MOST_STEPS): number | undefined {
  const strips = Math.ceil(a.length / STRIP_HEIGHT);
  const band = strips * b.length <= mostSteps ? Infinity : Math.floor(mostSteps / strips / 2);
  if (Math.abs(a.length - b.length) > band) return undefined;
  alphabet.encode(a, b);
  // How each cell of the current row differs from the one to its left: by -1, 0 or 1.
  const deltas = new Int8Array(b.length).fill(1);
  // The column at which the band starts in the current row, and the value of its cell.
  let left = 0;
  let distance = 0;
  for (let top = 0; top < a.length; top += STRIP_HEIGHT) {
    const bottom = Math.min(top + STRIP_HEIGHT, a.length);
    for (; left < top - band; left++) distance += deltas[left];
    crossStrip(deltas, top, bottom, left, Math.min(bottom + band, b.length));
    distance += bottom - top;
  }
  for (; left < b.length; left++) distance += deltas[left];
  return distance <= band ? distance : undefined;
}

/**
 * Moves `deltas` down from the row `top` to the row `bottom`, in the columns from `left` to `right`.
 * Each word has a bit for each row. The comments give the names in Myers's paper.
 */
function crossStrip(deltas: Int8Array, top: number, bottom: number, left: number, right: number): void {
  const { second, masks } = alphabet;
  alphabet.enterStrip(top, bottom);
  const lastRow = bottom - top - 1;
  let verticalPlus = -1; // Pv
  let verticalMinus = 0; // Mv
  for (let column = left; column < right; column++) {
    const minusAbove = signBit(deltas[column]);
    const plusAbove = signBit(0 - deltas[column]);
    const equal = masks[second[column]]; // Eq
    const vertical = equal | verticalMinus; // Xv
    const seeds = equal | minusAbove;
    const horizontal = (((seeds & verticalPlus) + verticalPlus) ^ verticalPlus) | seeds; // Xh
    const horizontalPlus = verticalMinus | ~(horizontal | verticalPlus); // Ph
    const horizontalMinus = verticalPlus & horizontal; // Mh
    deltas[column] = bitAt(horizontalPlus, lastRow) - bitAt(horizontalMinus, lastRow);
    const shiftedPlus = (horizontalPlus << 1) | plusAbove;
    const shiftedMinus = (horizontalMinus << 1) | minusAbove;
    verticalPlus = shiftedMinus | ~(vertical | shiftedPlus);
    verticalMinus = shiftedPlus & vertical;
  }
  alphabet.leaveStrip(top, bottom);
}
