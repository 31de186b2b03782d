/** The MurmurHash3 finaliser: a bijection on 32 bits in which every input bit affects every output bit. */
export function mix(value: number): number {
  let h = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
  return h ^ (h >>> 16);
}

/** An order-sensitive 32-bit hash of the first `length` values. */
export function hashSequence(values: Int32Array, length: number, seed = 0): number {
  let h = seed;
  for (let i = 0; i < length; i++) {
    h = Math.imul(h ^ values[i], 0x9e3779b1);
    h ^= h >>> 15;
  }
  return mix(h ^ length);
}

export function popcount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The lesser of two small integers, with no branch. */
export function lesser(a: number, b: number): number {
  return b + ((a - b) & ((a - b) >> 31));
}

export function hex(word: number): string {
  return (word >>> 0).toString(16).padStart(8, '0');
}

/** FNV-1a over a text's UTF-16 units. */
export function hashText(text: string): number {
  let h = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) h = Math.imul(h ^ text.charCodeAt(i), 0x01000193);
  return h;
}
