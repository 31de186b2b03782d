import { dotProduct, type VectorMeasure } from './measurement';

/** A product of lengths below this is taken for zero. */
const ROUNDING_ERROR = 1e-12;

/** Undefined for a zero vector. */
export const cosine: VectorMeasure = (a, b) => {
  const lengths = Math.sqrt(dotProduct(a, a) * dotProduct(b, b));
  if (lengths < ROUNDING_ERROR) return undefined;
  const value = dotProduct(a, b) / lengths;
  return { value, similarity: value };
};
