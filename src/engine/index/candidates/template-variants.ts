import { mix } from '../../math/hash';
import { Simhash } from '../../math/simhash';
import { shingleCount } from '../../text/shingles';
import type { DistinctText } from '../distinct-text';
import { bandKeysOf } from './fingerprint-index';
import { shortestFirst, type TextPair, VariantBucket } from './variant-bucket';

/** This many frequent shingles could make a duplicate by themselves. So could half the shingles of a short text. */
const ENOUGH_FREQUENT = 12;
const BAND_BITS = 16;
const MINHASH_SEEDS = [1, 2, 3];

export function isVariant({ units }: DistinctText, frequentCount: number): boolean {
  const halfOfText = Math.max(1, shingleCount(units) / 2);
  return frequentCount >= Math.min(ENOUGH_FREQUENT, halfOfText);
}

/** The shingle that comes first in a random order (Broder's MinHash). It is negative, unlike the key of a band. */
function minhashKeyOf(shingles: readonly number[], seed: number): number {
  const order = mix(seed);
  const least = shingles.reduce((lowest, shingle) => Math.min(lowest, mix(shingle ^ order) >>> 1), Infinity);
  return ~least;
}

/**
 * The texts that are largely made of frequent shingles: hundreds of variants of one template. Each has a simhash of
 * those shingles alone, so the variants meet in its bands' buckets whatever fills the template's gaps. An edit to the
 * template's own words may change every band, so a variant is filed under a few of its shingles too. Pairing all of
 * them would be quadratic, so a text's *partners* are the hub of each bucket and a few neighbours.
 */
export class TemplateVariants {
  /** Each with the keys of its buckets. */
  readonly #members = new Map<DistinctText, number[]>();
  readonly #simhash = new Simhash();
  /** By key. They are sorted when partners are first asked for, and kept in order from then on. */
  #buckets: Map<number, VariantBucket> | undefined;
  #changedPairs: TextPair[][] = [];

  has(text: DistinctText): boolean {
    return this.#members.has(text);
  }

  /** Makes a text a member, if enough of its shingles are frequent. */
  addIfVariant(text: DistinctText, frequentShingles: readonly number[]): void {
    if (!isVariant(text, frequentShingles.length)) return;
    for (const shingle of frequentShingles) this.#simhash.add(shingle);
    const bandKeys = bandKeysOf(this.#simhash.finish(), BAND_BITS);
    const minhashKeys = MINHASH_SEEDS.map((seed) => minhashKeyOf(frequentShingles, seed));
    this.#members.set(text, [...new Set([...bandKeys, ...minhashKeys])]);
    if (!this.#buckets) return;
    for (const bucket of this.#bucketsOf(text)) this.#changedPairs.push(bucket.insert(text));
    this.#changedPairs.push(Array.from(this.partnersOf(text), (partner) => ({ a: text, b: partner })));
  }

  delete(text: DistinctText): void {
    for (const bucket of this.#buckets ? this.#bucketsOf(text) : []) this.#changedPairs.push(bucket.delete(text));
    this.#members.delete(text);
  }

  /** Makes many changes cheap. Any pair may have changed by the next question. */
  forgetOrder(): void {
    this.#buckets = undefined;
    this.#changedPairs = [];
  }

  /** The members that one should be verified against. The result depends on the texts alone. */
  partnersOf(text: DistinctText): Set<DistinctText> {
    const partners = new Set(this.#bucketsOf(text).flatMap((bucket) => bucket.partnersOf(text)));
    partners.delete(text);
    return partners;
  }

  arePartners(a: DistinctText, b: DistinctText): boolean {
    const bucketsOfB = this.#bucketsOf(b);
    return this.#bucketsOf(a).some((bucket) => bucketsOfB.includes(bucket) && bucket.arePartners(a, b));
  }

  /** The pairs that may have become partners since the last call, or stopped being so. */
  takeChangedPairs(): TextPair[] {
    const pairs = this.#changedPairs.flat();
    this.#changedPairs = [];
    return pairs;
  }

  /** None for a text that is no member. */
  #bucketsOf(text: DistinctText): VariantBucket[] {
    const keys = this.#members.get(text);
    if (!keys) return [];
    const buckets = this.#buckets ?? this.#fillBuckets();
    return keys.map((key) => {
      const bucket = buckets.get(key) ?? new VariantBucket();
      buckets.set(key, bucket);
      return bucket;
    });
  }

  #fillBuckets(): Map<number, VariantBucket> {
    this.#buckets = new Map();
    for (const text of [...this.#members.keys()].sort(shortestFirst)) {
      for (const bucket of this.#bucketsOf(text)) bucket.append(text);
    }
    return this.#buckets;
  }
}
