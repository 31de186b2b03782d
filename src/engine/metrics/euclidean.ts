import { sumOver, type VectorMeasure } from './measurement';

/** The similarity compares the distance with the one that the vectors would have at right angles. */
export const euclidean: VectorMeasure = (a, b) => {
  const value = Math.sqrt(sumOver(a, b, (x, y) => (x - y) * (x - y)));
  return { value, similarity: 1 - value / Math.sqrt(sumOver(a, b, (x, y) => x * x + y * y)) };
};
