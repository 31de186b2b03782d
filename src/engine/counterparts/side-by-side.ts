/** Lays two pages side by side, from their anchors outwards, for as long as their parts keep in step. */
import type { Document } from '../index/document';
import { groupBy } from '../math/arrays';
import type { Anchor } from './anchors';
import { columnOf, rowKeyOf, sourceOfPart } from './parts';

/** A part of each page. */
export interface PartPair {
  a: number;
  b: number;
}

/** The share of the longer of two lines that their common start and end must make up. */
const LEAST_FRAME = 0.5;

export function lookAlike(a: string, b: string): boolean {
  const shorter = Math.min(a.length, b.length);
  let start = 0;
  while (start < shorter && a[start] === b[start]) start++;
  let end = 0;
  while (start + end < shorter && a[a.length - 1 - end] === b[b.length - 1 - end]) end++;
  return start + end >= Math.max(a.length, b.length) * LEAST_FRAME;
}

export class SideBySide {
  /** The pairs that stand at the same place, and are not the same. */
  readonly differing: PartPair[] = [];
  /** For each part of the first page that has been reached, its partner. */
  readonly #partners = new Map<number, number>();

  constructor(
    readonly a: Document,
    readonly b: Document,
    anchors: readonly Anchor[],
  ) {
    const starts = anchors.map(({ here, there }) => ({
      a: a.layout.indexOf(here.start),
      b: b.layout.indexOf(there.start),
    }));
    // A paragraph that a page repeats does not show which of its places is meant.
    const byA = groupBy(starts, (pair) => pair.a);
    const byB = groupBy(starts, (pair) => pair.b);
    const unique = starts.filter((pair) => byA.get(pair.a)?.length === 1 && byB.get(pair.b)?.length === 1);
    for (const pair of unique) this.#partners.set(pair.a, pair.b);
    for (const pair of unique) {
      this.#walk(pair, -1);
      this.#walk(pair, 1);
    }
  }

  #walk(from: PartPair, step: 1 | -1): void {
    for (let a = from.a + step, b = from.b + step; !this.#partners.has(a); a += step, b += step) {
      const kind = this.a.layout.kindAt(a);
      if (!kind || kind !== this.b.layout.kindAt(b)) return;
      const sourceA = sourceOfPart(this.a, a);
      const sourceB = sourceOfPart(this.b, b);
      if (sourceA !== sourceB) {
        const isInStep = kind === 'tableCell' ? this.#areOneCell(a, b) : lookAlike(sourceA, sourceB);
        if (!isInStep || kind === 'heading') return;
        this.differing.push({ a, b });
      }
      this.#partners.set(a, b);
    }
  }

  /** Whether two cells have one column and one row key. */
  #areOneCell(a: number, b: number): boolean {
    const hasOneKey = sourceOfPart(this.a, rowKeyOf(this.a, a)) === sourceOfPart(this.b, rowKeyOf(this.b, b));
    return hasOneKey && columnOf(this.a, a) === columnOf(this.b, b);
  }
}
