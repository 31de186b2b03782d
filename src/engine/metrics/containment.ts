import { sumOver, type VectorMeasure } from './measurement';

/** The shared part of two sets, which are given as vectors of ones and zeros, over the smaller set. */
export const containment: VectorMeasure = (a, b) => {
  const value =
    sumOver(a, b, Math.min) /
    Math.min(
      sumOver(a, b, (x) => x),
      sumOver(a, b, (_, y) => y),
    );
  return { value, similarity: value };
};
