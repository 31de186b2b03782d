/** A prime near 2³² over the golden ratio. Multiplying by it spreads values over the high bits (Knuth). */
export const GOLDEN_RATIO = 0x9e3779b1;
/** The two multipliers of the MurmurHash3 finaliser. */
export const MURMUR_FIRST = 0x85ebca6b;
export const MURMUR_SECOND = 0xc2b2ae35;
const FNV_OFFSET_BASIS = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** The MurmurHash3 finaliser: a bijection on 32 bits in which every input bit affects every output bit. */
export function mix(value: number): number {
  let hash = Math.imul(value ^ (value >>> 16), MURMUR_FIRST);
  hash = Math.imul(hash ^ (hash >>> 13), MURMUR_SECOND);
  return hash ^ (hash >>> 16);
}

/** An order-sensitive 32-bit hash of the first `length` values. */
export function hashSequence(values: Int32Array, length: number, seed = 0): number {
  let hash = seed;
  for (let i = 0; i < length; i++) {
    hash = Math.imul(hash ^ values[i], GOLDEN_RATIO);
    hash ^= hash >>> 15;
  }
  return mix(hash ^ length);
}

export function hex(word: number): string {
  return (word >>> 0).toString(16).padStart(8, '0');
}

/** FNV-1a over a text's UTF-16 units. */
export function hashText(text: string): number {
  let hash = FNV_OFFSET_BASIS;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), FNV_PRIME);
  return hash;
}
