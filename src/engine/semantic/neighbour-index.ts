import { clamp } from '../math/rounding';
import type { Sparse } from '../math/vectors';

/** The latest holders of a term that are looked at. It bounds the work where every text is looked up. */
const MOST_SCANNED = 300;
/** For two neighbours, the least product of their number of shared key terms and what those add to their cosine. */
const LEAST_PROMISE = 0.03;
const MOST_NEIGHBOURS = 28;
const FEWEST_KEYS = 10;
const MOST_KEYS = 30;
const SPARE_ROWS = 64;

/** The vectors that have one key term, oldest first, and the term's weight in each. */
interface Posting {
  rows: number[];
  weights: number[];
}

/**
 * The places in a vector of its key terms: the weightiest half of those that other texts have too, and at most as
 * many again that tie with them. A term that no other text had is a key besides, since a later text may have it.
 */
function keysOf({ indices, values }: Sparse, holders: Int32Array): number[] {
  const keys: number[] = [];
  const shared: number[] = [];
  for (let i = 0; i < indices.length; i++) {
    const isShared = indices[i] < holders.length && holders[indices[i]] > 1;
    if (isShared) shared.push(i);
    else keys.push(i);
  }
  const count = clamp(Math.ceil(shared.length / 2), FEWEST_KEYS, MOST_KEYS);
  if (shared.length <= count) return keys.concat(shared);
  const weights = new Float32Array(shared.length);
  for (let i = 0; i < shared.length; i++) weights[i] = values[shared[i]];
  const leastWeight = weights.sort()[shared.length - count];
  return keys.concat(shared.filter((i) => values[i] >= leastWeight).slice(0, count * 2));
}

/** Keeps the rows with the highest scores, best first. */
class BestRows {
  readonly rows: number[] = [];
  readonly #scores: number[] = [];

  offer(row: number, score: number): void {
    const { rows } = this;
    const scores = this.#scores;
    const isFull = rows.length === MOST_NEIGHBOURS;
    if (isFull && score <= scores[MOST_NEIGHBOURS - 1]) return;
    let at = isFull ? MOST_NEIGHBOURS - 1 : rows.length;
    for (; at > 0 && scores[at - 1] < score; at--) {
      rows[at] = rows[at - 1];
      scores[at] = scores[at - 1];
    }
    rows[at] = row;
    scores[at] = score;
  }
}

/**
 * Finds the texts that may lie near a text without trying all pairs. Near texts that share none of their weightiest
 * terms are only about the same topic, so each is filed under those terms alone.
 */
export class NeighbourIndex {
  /** By term. */
  readonly #postings = new Map<number, Posting>();
  /**
   * Two numbers for each row: how many key terms it shares with the vector that is being looked up, and what those add
   * to their cosine. They lie side by side, to be fetched at once. All zeros between calls.
   */
  #sums = new Float32Array(0);
  /** Room for the rows that one look-up meets. */
  #metRows = new Int32Array(0);
  readonly #holders: Int32Array;
  readonly #mostScanned: number;

  /**
   * `holders` has, by term, the number of texts that had it when the model was fitted. Where only a share of the texts
   * is looked up, each is held against more of the others for the same work.
   */
  constructor(holders: Int32Array, soughtShare = 1) {
    this.#holders = holders;
    this.#mostScanned = Math.ceil(MOST_SCANNED / soughtShare);
  }

  /** Files a TF-IDF vector under a row, a small number that is not in use. */
  add(row: number, vector: Sparse): void {
    if (row + 1 >= this.#metRows.length) {
      this.#metRows = new Int32Array(row * 2 + SPARE_ROWS);
      this.#sums = new Float32Array(this.#metRows.length * 2);
    }
    for (const key of keysOf(vector, this.#holders)) {
      const { rows, weights } = this.#postingOf(vector.indices[key]);
      rows.push(row);
      weights.push(vector.values[key]);
    }
  }

  /** The rows of a TF-IDF vector's likeliest neighbours, with its own if it has been filed. */
  near(vector: Sparse): number[] {
    const sums = this.#sums;
    const metRows = this.#metRows;
    let metCount = 0;
    for (const key of keysOf(vector, this.#holders)) {
      const weight = vector.values[key];
      const { rows, weights } = this.#postingOf(vector.indices[key]);
      for (let i = Math.max(rows.length - this.#mostScanned, 0); i < rows.length; i++) {
        const row = rows[i];
        const sharedKeys = sums[2 * row];
        // Every row is written down, and only a new one is kept. A branch here could not be predicted.
        metRows[metCount] = row;
        metCount += Number(sharedKeys === 0);
        sums[2 * row] = sharedKeys + 1;
        sums[2 * row + 1] += weight * weights[i];
      }
    }
    const best = new BestRows();
    for (let i = 0; i < metCount; i++) {
      const row = metRows[i];
      const sharedKeys = sums[2 * row];
      const keyCosine = sums[2 * row + 1];
      // One rare term in common is often chance, and several seldom are.
      const promise = keyCosine * sharedKeys;
      if (promise >= LEAST_PROMISE) best.offer(row, promise);
      sums[2 * row] = 0;
      sums[2 * row + 1] = 0;
    }
    return best.rows;
  }

  /** `vector` is the one that was filed under the row. */
  delete(row: number, vector: Sparse): void {
    for (const key of keysOf(vector, this.#holders)) {
      const { rows, weights } = this.#postingOf(vector.indices[key]);
      const at = rows.lastIndexOf(row);
      rows.splice(at, 1);
      weights.splice(at, 1);
    }
  }

  #postingOf(term: number): Posting {
    let posting = this.#postings.get(term);
    if (!posting) {
      posting = { rows: [], weights: [] };
      this.#postings.set(term, posting);
    }
    return posting;
  }
}
