/** Pairs two sequences in order, for the highest sum of scores (Needleman and Wunsch, with gaps that cost nothing). */

/** How much further apart the two of a pair may stand than the difference in length explains. */
const BAND = 60;

/** The highest sums for one start of `a`, with each start of `b` that is within the band. */
interface Row {
  first: number;
  sums: Float64Array;
}

function sumAt({ first, sums }: Row, column: number): number {
  return sums[Math.min(column - first, sums.length - 1)] ?? -Infinity;
}

/** For each index of `a` that is paired, its index in `b`. A pair that scores 0 or less is never made. */
export function bestPairs(
  lengthA: number,
  lengthB: number,
  scoreOf: (a: number, b: number) => number,
): Map<number, number> {
  const rows: Row[] = [{ first: 0, sums: new Float64Array(1) }];
  for (let a = 1; a <= lengthA; a++) {
    const first = Math.max(0, a - Math.max(0, lengthA - lengthB) - BAND);
    const last = Math.min(lengthB, a + Math.max(0, lengthB - lengthA) + BAND);
    const row = { first, sums: new Float64Array(last - first + 1) };
    for (let b = Math.max(first, 1); b <= last; b++) {
      const paired = sumAt(rows[a - 1], b - 1) + scoreOf(a - 1, b - 1);
      row.sums[b - first] = Math.max(paired, sumAt(rows[a - 1], b), sumAt(row, b - 1));
    }
    rows.push(row);
  }

  const pairs = new Map<number, number>();
  let a = lengthA;
  let b = lengthB;
  while (a > 0 && b > 0) {
    const sum = sumAt(rows[a], b);
    if (sum === sumAt(rows[a - 1], b)) {
      a--;
    } else if (sum === sumAt(rows[a], b - 1)) {
      b--;
    } else {
      a--;
      b--;
      pairs.set(a, b);
    }
  }
  return pairs;
}
