import { cosine } from './cosine';
import { sumOfValues, type VectorMeasure } from './measurement';

function centred(vector: ArrayLike<number>): Float64Array {
  const mean = sumOfValues(vector) / vector.length;
  return new Float64Array(vector).map((value) => value - mean);
}

/** Undefined for a constant vector. */
export const pearson: VectorMeasure = (a, b) => cosine(centred(a), centred(b));
