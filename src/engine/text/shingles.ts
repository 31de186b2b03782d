/** Units in a shingle. */
export const SHINGLE_SIZE = 3;

/** The hash of the shingle that starts at `at`. Its high bits are the well-mixed ones. */
export function shingleAt(units: Int32Array, at: number): number {
  const pair = Math.imul(units[at], 0x9e3779b1) ^ units[at + 1];
  return Math.imul(Math.imul(pair, 0x85ebca6b) ^ units[at + 2], 0xc2b2ae35);
}

export function shingleCount(units: Int32Array): number {
  return Math.max(units.length - SHINGLE_SIZE + 1, 0);
}
