import { type Fingerprint, Simhash } from '../../math/simhash';
import { compareSequences } from '../../metrics/alignment';
import { shingleCount } from '../../text/shingles';
import { FingerprintIndex } from './fingerprint-index';
import type { DistinctText } from '../distinct-text';

/** This many frequent shingles could make a duplicate by themselves. So could half the shingles of a short text. */
const ENOUGH_FREQUENT = 12;
/** Earlier members of each bucket that a text is paired with. With the later ones, they fill a finding's list. */
const NEIGHBOURS = 10;
const BAND_BITS = 16;

/**
 * The texts that are largely made of frequent shingles: hundreds of variants of one template. Each has a simhash
 * of those shingles alone, so the variants meet in a fingerprint index whatever fills the template's gaps. Pairing all
 * of them would be quadratic, so each is paired with the first of its bucket and a few neighbours.
 */
export class TemplateVariants {
  readonly #members = new Map<DistinctText, Fingerprint>();
  readonly #simhash = new Simhash();
  /** Whether the pairs may differ from those last given. */
  changed = false;

  has(text: DistinctText): boolean {
    return this.#members.has(text);
  }

  members(): Iterable<DistinctText> {
    return this.#members.keys();
  }

  /** Makes a text a member, if enough of its shingles are frequent. */
  addIfVariant(text: DistinctText, frequentShingles: readonly number[]): void {
    const halfOfText = Math.max(1, shingleCount(text.units) / 2);
    if (frequentShingles.length < Math.min(ENOUGH_FREQUENT, halfOfText)) return;
    for (const shingle of frequentShingles) this.#simhash.add(shingle);
    this.#members.set(text, this.#simhash.finish());
    this.changed = true;
  }

  delete(text: DistinctText): void {
    const wasMember = this.#members.delete(text);
    if (wasMember) this.changed = true;
  }

  /** Each member with the members that it should be verified against. The result depends on the texts alone. */
  *candidates(): Generator<{ text: DistinctText; partners: Set<DistinctText> }> {
    this.changed = false;
    // The shortest comes first, as it is the nearest to the bare template.
    const sorted = [...this.#members].sort(([a], [b]) => compareSequences(b.units, a.units));
    const index = new FingerprintIndex<DistinctText>(BAND_BITS);
    for (const [text, fingerprint] of sorted) {
      const partners = new Set<DistinctText>();
      for (const bucket of index.bucketsOf(fingerprint)) {
        if (bucket.length > 0) partners.add(bucket[0]);
        for (const other of bucket.slice(-NEIGHBOURS)) partners.add(other);
      }
      yield { text, partners };
      index.add(fingerprint, text);
    }
  }
}
