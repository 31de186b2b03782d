import { sumOver, type VectorMeasure } from './measurement';

/** The similarity compares the distance with the one that the vectors would have with nothing in common. */
export const manhattan: VectorMeasure = (a, b) => {
  const value = sumOver(a, b, (inA, inB) => Math.abs(inA - inB));
  const withNothingInCommon = sumOver(a, b, (inA, inB) => Math.abs(inA) + Math.abs(inB));
  return { value, similarity: 1 - value / withNothingInCommon };
};
