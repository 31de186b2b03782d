import { cosine } from './cosine';
import { sumOver, type VectorMeasure } from './measurement';

function centred(vector: ArrayLike<number>): Float64Array {
  const mean = sumOver(vector, vector, (x) => x) / vector.length;
  return new Float64Array(vector).map((x) => x - mean);
}

/** Undefined for a constant vector. */
export const pearson: VectorMeasure = (a, b) => cosine(centred(a), centred(b));
