import type { Sparse } from '../math/vectors';

/** The latest holders of a term that are looked at. It bounds the work for each text. */
const MOST_SCANNED = 300;
/** What the key terms alone must add to the cosine of two neighbours. */
const LEAST_KEY_COSINE = 0.2;

/** The places in a vector of its key terms: its weightiest half, at least 10 and at most 30, and any that tie with those. */
function keysOf({ values }: Sparse): number[] {
  const count = Math.min(Math.max(Math.ceil(values.length / 2), 10), 30);
  const least = values.length > count ? values.toSorted()[values.length - count] : 0;
  const keys: number[] = [];
  for (let i = 0; i < values.length && keys.length < count * 2; i++) if (values[i] >= least) keys.push(i);
  return keys;
}

/**
 * Finds the texts that may lie near a text without trying all pairs. Near texts that share none of their weightiest
 * terms are only about the same topic, so each is filed under those terms alone.
 */
export class NeighbourIndex {
  readonly #postings = new Map<number, { slots: number[]; weights: number[] }>();
  /** By slot. All zeros between calls. */
  #sums = new Float32Array(0);

  /** Files a TF-IDF vector under a small number that is not in use, and returns the numbers of its neighbours. */
  add(slot: number, vector: Sparse): number[] {
    if (slot >= this.#sums.length) this.#sums = new Float32Array(slot * 2 + 64);
    const sums = this.#sums;
    const met: number[] = [];
    for (const key of keysOf(vector)) {
      const weight = vector.values[key];
      const posting = this.#postings.get(vector.indices[key]) ?? { slots: [], weights: [] };
      const { slots, weights } = posting;
      for (let i = Math.max(slots.length - MOST_SCANNED, 0); i < slots.length; i++) {
        if (sums[slots[i]] === 0) met.push(slots[i]);
        sums[slots[i]] += weight * weights[i];
      }
      weights.push(weight);
      if (slots.push(slot) === 1) this.#postings.set(vector.indices[key], posting);
    }
    const neighbours: number[] = [];
    for (const other of met) {
      if (sums[other] >= LEAST_KEY_COSINE) neighbours.push(other);
      sums[other] = 0;
    }
    return neighbours;
  }

  delete(slot: number, vector: Sparse): void {
    for (const key of keysOf(vector)) {
      const posting = this.#postings.get(vector.indices[key]);
      const at = posting?.slots.lastIndexOf(slot) ?? 0;
      posting?.slots.splice(at, 1);
      posting?.weights.splice(at, 1);
    }
  }
}
