/** Edit distance, 32 cells of the table at a time (Myers 1999), within a band around the diagonal (Ukkonen 1985). */
import { Alphabet } from './alphabet';

/** The most 32-cell steps for one pair. It is the whole table for two texts of 35,000 units. */
const MOST_STEPS = 40_000_000;

const alphabet = new Alphabet();

/** Nothing if the sequences are so long, and differ so much, that the answer would take seconds. */
export function levenshtein(a: Int32Array, b: Int32Array, mostSteps = MOST_STEPS): number | undefined {
  const strips = Math.ceil(a.length / 32);
  const band = strips * b.length <= mostSteps ? Infinity : Math.floor(mostSteps / strips / 2);
  if (Math.abs(a.length - b.length) > band) return undefined;
  alphabet.encode(a, b);
  // How each cell of the current row differs from the one to its left.
  const steps = new Int8Array(b.length).fill(1);
  let [corner, from] = [0, 0];
  for (let top = 0; top < a.length; top += 32) {
    const bottom = Math.min(top + 32, a.length);
    while (from < top - band) corner += steps[from++];
    advance(steps, top, bottom, from, Math.min(bottom + band, b.length));
    corner += bottom - top;
  }
  while (from < b.length) corner += steps[from++];
  return corner <= band ? corner : undefined;
}

/** Moves `steps` down from the row `top` to the row `bottom`, in the columns from `from` to `to`. */
function advance(steps: Int8Array, top: number, bottom: number, from: number, to: number): void {
  const { first, second, masks } = alphabet;
  for (let i = top; i < bottom; i++) masks[first[i]] |= 1 << i;
  const last = bottom - top - 1;
  let plus = -1;
  let minus = 0;
  for (let j = from; j < to; j++) {
    const fell = steps[j] >>> 31;
    const rose = (steps[j] + 1) >> 1;
    const equal = masks[second[j]];
    const vertical = equal | minus;
    const horizontal = ((((equal | fell) & plus) + plus) ^ plus) | equal | fell;
    const up = minus | ~(horizontal | plus);
    const down = plus & horizontal;
    steps[j] = ((up >>> last) & 1) - ((down >>> last) & 1);
    plus = (down << 1) | fell | ~(vertical | (up << 1) | rose);
    minus = ((up << 1) | rose) & vertical;
  }
  for (let i = top; i < bottom; i++) masks[first[i]] = 0;
}
