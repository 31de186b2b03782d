/** A measure's raw value, and the same on a scale from 0 (nothing in common) to 1 (the same). */
export interface Measurement {
  value: number;
  similarity: number;
}

/** Two vectors over the same dimensions. */
export type VectorMeasure = (a: ArrayLike<number>, b: ArrayLike<number>) => Measurement | undefined;

/** Adds up a term of the two vectors' values in each dimension. */
export function sumOver(a: ArrayLike<number>, b: ArrayLike<number>, term: (a: number, b: number) => number): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += term(a[i], b[i]);
  return sum;
}

export function sumOfValues(vector: ArrayLike<number>): number {
  return sumOver(vector, vector, (value) => value);
}

export function dotProduct(a: ArrayLike<number>, b: ArrayLike<number>): number {
  return sumOver(a, b, (inA, inB) => inA * inB);
}
