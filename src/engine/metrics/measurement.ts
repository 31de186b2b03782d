/** A measure's raw value, and the same on a scale from 0 (nothing in common) to 1 (the same). */
export interface Measurement {
  value: number;
  similarity: number;
}

/** Two vectors over the same dimensions. */
export type VectorMeasure = (a: ArrayLike<number>, b: ArrayLike<number>) => Measurement | undefined;

export function sumOver(a: ArrayLike<number>, b: ArrayLike<number>, term: (x: number, y: number) => number): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += term(a[i], b[i]);
  return sum;
}
