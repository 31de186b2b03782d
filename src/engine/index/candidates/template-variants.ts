import { type Fingerprint, Simhash } from '../../math/simhash';
import { compareSequences } from '../../metrics/alignment';
import { shingleCount } from '../../text/shingles';
import type { DistinctText } from '../distinct-text';
import { bandKeysOf } from './fingerprint-index';

/** This many frequent shingles could make a duplicate by themselves. So could half the shingles of a short text. */
const ENOUGH_FREQUENT = 12;
/** The members on each side of a text, in each bucket, that it is paired with. They fill a finding's list. */
const NEIGHBOURS = 10;
const BAND_BITS = 16;

export interface TextPair {
  a: DistinctText;
  b: DistinctText;
}

export function isVariant({ units }: DistinctText, frequentCount: number): boolean {
  const halfOfText = Math.max(1, shingleCount(units) / 2);
  return frequentCount >= Math.min(ENOUGH_FREQUENT, halfOfText);
}

/** The shortest is the nearest to the bare template. */
function shortestFirst(a: DistinctText, b: DistinctText): number {
  return compareSequences(b.units, a.units) || a.partition - b.partition;
}

/** Where a text stands in a bucket, or would. */
function placeIn(bucket: readonly DistinctText[], text: DistinctText): number {
  let low = 0;
  let high = bucket.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (shortestFirst(bucket[middle], text) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * The texts that are largely made of frequent shingles: hundreds of variants of one template. Each has a simhash
 * of those shingles alone, so the variants meet in its bands' buckets whatever fills the template's gaps. Pairing all
 * of them would be quadratic, so a text's *partners* are the first of each bucket and a few neighbours.
 */
export class TemplateVariants {
  readonly #members = new Map<DistinctText, Fingerprint>();
  readonly #simhash = new Simhash();
  /** By band. They are sorted when partners are first asked for, and kept in order from then on. */
  #buckets: Map<number, DistinctText[]> | undefined;
  #changedPairs: TextPair[] = [];

  has(text: DistinctText): boolean {
    return this.#members.has(text);
  }

  /** Makes a text a member, if enough of its shingles are frequent. */
  addIfVariant(text: DistinctText, frequentShingles: readonly number[]): void {
    if (!isVariant(text, frequentShingles.length)) return;
    for (const shingle of frequentShingles) this.#simhash.add(shingle);
    this.#members.set(text, this.#simhash.finish());
    if (!this.#buckets) return;
    for (const bucket of this.#bucketsOf(text)) {
      const place = placeIn(bucket, text);
      bucket.splice(place, 0, text);
      this.#noteChangeAt(place, bucket);
    }
    for (const b of this.partnersOf(text)) this.#changedPairs.push({ a: text, b });
  }

  delete(text: DistinctText): void {
    for (const bucket of this.#buckets ? this.#bucketsOf(text) : []) {
      const place = placeIn(bucket, text);
      this.#noteChangeAt(place, bucket);
      bucket.splice(place, 1);
    }
    this.#members.delete(text);
  }

  /** Makes many changes cheap. Any pair may have changed by the next question. */
  forgetOrder(): void {
    this.#buckets = undefined;
    this.#changedPairs = [];
  }

  /** The members that one should be verified against. The result depends on the texts alone. */
  partnersOf(text: DistinctText): Set<DistinctText> {
    const partners = new Set<DistinctText>();
    for (const bucket of this.#bucketsOf(text)) {
      const place = placeIn(bucket, text);
      const end = place === 0 ? bucket.length : place + NEIGHBOURS + 1;
      partners.add(bucket[0]);
      for (const other of bucket.slice(Math.max(place - NEIGHBOURS, 0), end)) partners.add(other);
    }
    partners.delete(text);
    return partners;
  }

  arePartners(a: DistinctText, b: DistinctText): boolean {
    const bucketsOfB = this.#bucketsOf(b);
    return this.#bucketsOf(a).some((bucket) => {
      if (!bucketsOfB.includes(bucket)) return false;
      const places = [placeIn(bucket, a), placeIn(bucket, b)];
      return places.includes(0) || Math.abs(places[0] - places[1]) <= NEIGHBOURS;
    });
  }

  /** The pairs that may have become partners since the last call, or stopped being so. */
  takeChangedPairs(): TextPair[] {
    const pairs = this.#changedPairs;
    this.#changedPairs = [];
    return pairs;
  }

  /** Notes the pairs of other members that are partners only while the one at a place is absent. */
  #noteChangeAt(place: number, bucket: readonly DistinctText[]): void {
    if (place === 0) {
      for (const b of bucket.slice(2)) this.#changedPairs.push({ a: bucket[1], b });
      return;
    }
    const distance = NEIGHBOURS + 1;
    for (let before = Math.max(place - NEIGHBOURS, 0); before < place && before + distance < bucket.length; before++) {
      this.#changedPairs.push({ a: bucket[before], b: bucket[before + distance] });
    }
  }

  /** None for a text that is no member. */
  #bucketsOf(text: DistinctText): DistinctText[][] {
    const fingerprint = this.#members.get(text);
    if (!fingerprint) return [];
    const buckets = this.#buckets ?? this.#fillBuckets();
    return bandKeysOf(fingerprint, BAND_BITS).map((key) => {
      const bucket = buckets.get(key) ?? [];
      buckets.set(key, bucket);
      return bucket;
    });
  }

  #fillBuckets(): Map<number, DistinctText[]> {
    this.#buckets = new Map();
    for (const text of [...this.#members.keys()].sort(shortestFirst)) {
      for (const bucket of this.#bucketsOf(text)) bucket.push(text);
    }
    return this.#buckets;
  }
}
