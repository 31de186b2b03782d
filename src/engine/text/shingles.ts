import { GOLDEN_RATIO, MURMUR_FIRST, MURMUR_SECOND } from '../math/hash';

/** Units in a shingle. */
export const SHINGLE_SIZE = 3;

/** The hash of the shingle that starts at `at`. Its high bits are the well-mixed ones. */
export function shingleAt(units: Int32Array, at: number): number {
  const pair = Math.imul(units[at], GOLDEN_RATIO) ^ units[at + 1];
  const triple = Math.imul(pair, MURMUR_FIRST) ^ units[at + 2];
  return Math.imul(triple, MURMUR_SECOND);
}

export function shingleCount(units: Int32Array): number {
  return Math.max(units.length - SHINGLE_SIZE + 1, 0);
}
