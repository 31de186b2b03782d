/** `length` units that are equal in two sequences, from `a` in the first and from `b` in the second. */
export interface Run {
  a: number;
  b: number;
  length: number;
}

export function totalLength(runs: readonly Run[]): number {
  let total = 0;
  for (const run of runs) total += run.length;
  return total;
}
