import { type Fingerprint, Simhash } from '../features/simhash';
import { compareSequences } from '../metrics/alignment';
import { shingleCount } from '../text/shingles';
import { BlockIndex } from './block-index';
import type { Wording } from './wording';

/** Frequent shingles that could make a duplicate by themselves, unless they are half of a short text. */
const ENOUGH_FREQUENT = 12;
/** Earlier members of each bucket that a wording is paired with. With the later ones, they fill a finding's list. */
const NEIGHBOURS = 10;

/**
 * The wordings that are largely made of frequent shingles: hundreds of variants of one template. Each has a simhash
 * of those shingles alone, so the variants meet in a block index whatever fills the template's gaps. Pairing all of
 * them would be quadratic, so each is paired with the first of its bucket and a few neighbours.
 */
export class Crowd {
  readonly #members = new Map<Wording, Fingerprint>();
  readonly #simhash = new Simhash();
  /** Whether the pairs may differ from those last given. */
  changed = false;

  has(wording: Wording): boolean {
    return this.#members.has(wording);
  }

  members(): Iterable<Wording> {
    return this.#members.keys();
  }

  consider(wording: Wording, frequentShingles: readonly number[]): void {
    if (frequentShingles.length < Math.min(ENOUGH_FREQUENT, Math.max(1, shingleCount(wording.units) / 2))) return;
    for (const shingle of frequentShingles) this.#simhash.add(shingle);
    this.#members.set(wording, this.#simhash.finish());
    this.changed = true;
  }

  delete(wording: Wording): void {
    if (this.#members.delete(wording)) this.changed = true;
  }

  /** Each member with the members that it should be verified against. The result depends on the texts alone. */
  *candidates(): Generator<[Wording, Set<Wording>]> {
    this.changed = false;
    // The shortest comes first, as it is the nearest to the bare template.
    const sorted = [...this.#members].sort(([a], [b]) => compareSequences(b.units, a.units));
    const index = new BlockIndex<Wording>(16);
    for (const [wording, fingerprint] of sorted) {
      const near = new Set<Wording>();
      for (const bucket of index.bucketsOf(fingerprint)) {
        if (bucket.length > 0) near.add(bucket[0]);
        for (const other of bucket.slice(-NEIGHBOURS)) near.add(other);
      }
      yield [wording, near];
      index.add(fingerprint, wording);
    }
  }
}
