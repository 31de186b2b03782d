/** A rough, quick measure of whether one fragment is another after an edit. */
import { popcount } from '../math/bits';
import { mix } from '../math/hash';
import type { Span } from '../text/span';
import { UnitReader } from '../text/unit-reader';

const WORDS_OF_BITS = 32;
const BITS = WORDS_OF_BITS * 32;

/** The units of a text, each as one bit. */
export interface UnitBits {
  bits: Int32Array;
  count: number;
}

const reader = new UnitReader();

export function unitBitsOf(text: string, { start, end }: Span): UnitBits {
  reader.read(text, start, end, []);
  const bits = new Int32Array(WORDS_OF_BITS);
  for (let i = 0; i < reader.count; i++) {
    const bit = mix(reader.hashes[i]) & (BITS - 1);
    bits[bit >>> 5] |= 1 << bit;
  }
  let count = 0;
  for (let word = 0; word < WORDS_OF_BITS; word++) count += popcount(bits[word]);
  return { bits, count };
}

/** Dice's coefficient of the two sets of units, from 0 to 1. */
export function likenessOf(a: UnitBits, b: UnitBits): number {
  let shared = 0;
  for (let word = 0; word < WORDS_OF_BITS; word++) shared += popcount(a.bits[word] & b.bits[word]);
  return (2 * shared) / Math.max(a.count + b.count, 1);
}
