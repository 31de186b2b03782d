import { sumOfValues, sumOver, type VectorMeasure } from './measurement';

/** The shared part of two sets, which are given as vectors of ones and zeros, over the smaller set. */
export const containment: VectorMeasure = (a, b) => {
  const shared = sumOver(a, b, Math.min);
  const value = shared / Math.min(sumOfValues(a), sumOfValues(b));
  return { value, similarity: value };
};
