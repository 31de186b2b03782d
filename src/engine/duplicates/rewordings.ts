import type { Link, Wording } from './wording';

/** Two wordings, by id, that say the same in other words. */
export interface Rewording {
  a: number;
  b: number;
  similarity: number;
}

/** Links two wordings as reworded, unless a closer kind already covers every pair of their copies. */
export function linkAsReworded(a: Wording, b: Wording, similarity: number): void {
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

export function unlinkRewordings(wording: Wording): void {
  for (const link of wording.rewordings) {
    const other = wording.other(link);
    other.rewordings = other.rewordings.filter((each) => each !== link);
  }
}
