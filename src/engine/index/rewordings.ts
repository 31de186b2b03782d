import type { Link, DistinctText } from './distinct-text';

/** Two wordings, by id, that say the same in other words. */
export interface Rewording {
  a: number;
  b: number;
  similarity: number;
}

/** Links two wordings as reworded, unless a closer kind already covers every pair of their copies. */
export function linkAsReworded(a: DistinctText, b: DistinctText, similarity: number): void {
  const literal = a.links.find((link) => a.other(link) === b);
  if (a.zone !== b.zone || literal?.verdict.holdsWithinFile || a.rewordings.some((link) => a.other(link) === b)) return;
  const verdict = { kind: 'reworded', similarity, holdsWithinFile: true, passages: undefined } as const;
  const link: Link = {
    a,
    b,
    verdict,
    viaCrowd: false,
    onlyWithinFile: literal !== undefined,
    onlyAsConflict: false,
    agrees: true,
  };
  a.rewordings.push(link);
  b.rewordings.push(link);
  a.ranked = b.ranked = false;
}

export function unlinkRewordings(distinctText: DistinctText): void {
  for (const link of distinctText.rewordings) {
    const other = distinctText.other(link);
    other.rewordings = other.rewordings.filter((each) => each !== link);
  }
}
