import { OverlapBounds } from '../matching/overlap-bounds';
import type { Verifier } from '../matching/verifier';
import type { DistinctText } from './distinct-text';
import { LinkTable } from './link-table';

/** Verifies pairs of texts, and keeps a link for each that holds. */
export class PairLinker {
  readonly links = new LinkTable();
  comparedCount = 0;
  readonly #verifier: Verifier;
  readonly #bounds = new OverlapBounds();

  constructor(verifier: Verifier) {
    this.#verifier = verifier;
  }

  /** Speeds up a call to `link` that is soon to come. */
  prefetch(text: DistinctText): void {
    this.#bounds.prefetch(text.units);
  }

  /** Calls in a row are quickest if they have the same `a`. */
  link(a: DistinctText, b: DistinctText, shinglesAtMost: number, viaTemplate: boolean): void {
    if (a.soleParty !== 0 && a.soleParty === b.soleParty) return;
    this.comparedCount++;
    if (a.partition !== b.partition || !this.#mayMatch(a, b, shinglesAtMost)) return;
    const verdict = this.#verifier.verify(a.units, b.units);
    if (verdict) this.links.add({ a, b, verdict, provider: 'alignment', viaTemplate });
  }

  /** Rules out most candidates at a fraction of the cost of aligning them. */
  #mayMatch(a: DistinctText, b: DistinctText, shinglesAtMost: number): boolean {
    const { bars } = this.#verifier;
    if (this.#bounds.mayShare(a.units, b.units, bars.unitsNeeded(a.units.length, b.units.length))) return true;
    // With so few units in common, only a long passage could make them duplicates.
    const spacedWords = Math.min(a.spacedWords, b.spacedWords);
    return (
      shinglesAtMost >= bars.shinglesForPassage(spacedWords) &&
      this.#bounds.densityAtMost(a.units, b.units) >= bars.densityNeeded(spacedWords)
    );
  }
}
