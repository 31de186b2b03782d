import { sumOver, type VectorMeasure } from './measurement';

/** The similarity compares the distance with the one that the vectors would have at right angles. */
export const euclidean: VectorMeasure = (a, b) => {
  const value = Math.sqrt(sumOver(a, b, (inA, inB) => (inA - inB) * (inA - inB)));
  const atRightAngles = Math.sqrt(sumOver(a, b, (inA, inB) => inA * inA + inB * inB));
  return { value, similarity: 1 - value / atRightAngles };
};
