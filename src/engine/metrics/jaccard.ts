import { sumOver, type VectorMeasure } from './measurement';

/** The shared part of two sets, which are given as vectors of ones and zeros, over their union. */
export const jaccard: VectorMeasure = (a, b) => {
  const value = sumOver(a, b, Math.min) / sumOver(a, b, Math.max);
  return { value, similarity: value };
};
