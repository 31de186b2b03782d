/** Arithmetic on 32-bit integers with no branch, for inner loops whose outcomes the processor could not predict. */

/** The number of bits that are set, summed in parallel (Warren, Hacker's Delight, chapter 5). */
export function popcount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  const bytes = (nibbles + (nibbles >>> 4)) & 0x0f0f0f0f;
  return Math.imul(bytes, 0x01010101) >>> 24;
}

/** The lesser of two integers whose difference fits in 32 bits. */
export function lesser(a: number, b: number): number {
  return b + ((a - b) & ((a - b) >> 31));
}

export function atLeastZero(value: number): number {
  return value & ~(value >> 31);
}

/** 1 for a negative value, and 0 for any other. */
export function signBit(value: number): number {
  return value >>> 31;
}

/** The bit at a position, which is taken modulo 32. */
export function bitAt(word: number, position: number): number {
  return (word >>> position) & 1;
}
