import { clamp } from '../math/rounding';
import type { Sparse } from '../math/vectors';

/** The latest holders of a term that are looked at. It bounds the work for each text. */
const MOST_SCANNED = 300;
/** What the key terms alone must add to the cosine of two neighbours. */
const LEAST_KEY_COSINE = 0.2;
const FEWEST_KEYS = 10;
const MOST_KEYS = 30;
const SPARE_ROWS = 64;

/** The vectors that have one key term, oldest first, and the term's weight in each. */
interface Posting {
  rows: number[];
  weights: number[];
}

/** The places in a vector of its key terms: its weightiest half, and at most as many again that tie with those. */
function keysOf({ values }: Sparse): number[] {
  const count = clamp(Math.ceil(values.length / 2), FEWEST_KEYS, MOST_KEYS);
  const leastWeight = values.length > count ? values.toSorted()[values.length - count] : 0;
  const keys: number[] = [];
  for (let i = 0; i < values.length && keys.length < count * 2; i++) {
    if (values[i] >= leastWeight) keys.push(i);
  }
  return keys;
}

/**
 * Finds the texts that may lie near a text without trying all pairs. Near texts that share none of their weightiest
 * terms are only about the same topic, so each is filed under those terms alone.
 */
export class NeighbourIndex {
  /** By term. */
  readonly #postings = new Map<number, Posting>();
  /** By row, what the key terms add to its cosine with the vector that is being added. All zeros between calls. */
  #keyCosines = new Float32Array(0);

  /** Files a TF-IDF vector under a row, a small number that is not in use, and returns the rows of its neighbours. */
  add(row: number, vector: Sparse): number[] {
    if (row >= this.#keyCosines.length) this.#keyCosines = new Float32Array(row * 2 + SPARE_ROWS);
    const keyCosines = this.#keyCosines;
    const touchedRows: number[] = [];
    for (const key of keysOf(vector)) {
      const weight = vector.values[key];
      const { rows, weights } = this.#postingOf(vector.indices[key]);
      for (let i = Math.max(rows.length - MOST_SCANNED, 0); i < rows.length; i++) {
        if (keyCosines[rows[i]] === 0) touchedRows.push(rows[i]);
        keyCosines[rows[i]] += weight * weights[i];
      }
      rows.push(row);
      weights.push(weight);
    }
    const neighbours: number[] = [];
    for (const other of touchedRows) {
      if (keyCosines[other] >= LEAST_KEY_COSINE) neighbours.push(other);
      keyCosines[other] = 0;
    }
    return neighbours;
  }

  /** `vector` is the one that was filed under the row. */
  delete(row: number, vector: Sparse): void {
    for (const key of keysOf(vector)) {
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
