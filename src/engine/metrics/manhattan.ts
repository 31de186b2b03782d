import { sumOver, type VectorMeasure } from './measurement';

/** The similarity compares the distance with the one that the vectors would have with nothing in common. */
export const manhattan: VectorMeasure = (a, b) => {
  const value = sumOver(a, b, (x, y) => Math.abs(x - y));
  return { value, similarity: 1 - value / sumOver(a, b, (x, y) => Math.abs(x) + Math.abs(y)) };
};
