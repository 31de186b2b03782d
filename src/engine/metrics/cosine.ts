import { sumOver, type VectorMeasure } from './measurement';

/** Undefined for a zero vector. */
export const cosine: VectorMeasure = (a, b) => {
  const lengths = Math.sqrt(sumOver(a, b, (x) => x * x) * sumOver(a, b, (_, y) => y * y));
  if (lengths < 1e-12) return undefined;
  const value = sumOver(a, b, (x, y) => x * y) / lengths;
  return { value, similarity: value };
};
