import { type Fingerprint, Simhash } from '../../math/simhash';
import { compareSequences } from '../../metrics/alignment';
import { shingleCount } from '../../text/shingles';
import { FingerprintIndex } from './fingerprint-index';
import type { DistinctText } from '../distinct-text';

/** Frequent shingles that could make a duplicate by themselves, unless they are half of a short text. */
const ENOUGH_FREQUENT = 12;
/** Earlier members of each bucket that a wording is paired with. With the later ones, they fill a finding's list. */
const NEIGHBOURS = 10;

/**
 * The wordings that are largely made of frequent shingles: hundreds of variants of one template. Each has a simhash
 * of those shingles alone, so the variants meet in a block index whatever fills the template's gaps. Pairing all of
 * them would be quadratic, so each is paired with the first of its bucket and a few neighbours.
 */
export class TemplateVariants {
  readonly #members = new Map<DistinctText, Fingerprint>();
  readonly #simhash = new Simhash();
  /** Whether the pairs may differ from those last given. */
  changed = false;

  has(distinctText: DistinctText): boolean {
    return this.#members.has(distinctText);
  }

  members(): Iterable<DistinctText> {
    return this.#members.keys();
  }

  consider(distinctText: DistinctText, frequentShingles: readonly number[]): void {
    if (frequentShingles.length < Math.min(ENOUGH_FREQUENT, Math.max(1, shingleCount(distinctText.units) / 2))) return;
    for (const shingle of frequentShingles) this.#simhash.add(shingle);
    this.#members.set(distinctText, this.#simhash.finish());
    this.changed = true;
  }

  delete(distinctText: DistinctText): void {
    if (this.#members.delete(distinctText)) this.changed = true;
  }

  /** Each member with the members that it should be verified against. The result depends on the texts alone. */
  *candidates(): Generator<[DistinctText, Set<DistinctText>]> {
    this.changed = false;
    // The shortest comes first, as it is the nearest to the bare template.
    const sorted = [...this.#members].sort(([a], [b]) => compareSequences(b.units, a.units));
    const index = new FingerprintIndex<DistinctText>(16);
    for (const [distinctText, fingerprint] of sorted) {
      const near = new Set<DistinctText>();
      for (const bucket of index.bucketsOf(fingerprint)) {
        if (bucket.length > 0) near.add(bucket[0]);
        for (const other of bucket.slice(-NEIGHBOURS)) near.add(other);
      }
      yield [distinctText, near];
      index.add(fingerprint, distinctText);
    }
  }
}
