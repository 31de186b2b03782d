import type { MatchSettings } from '../matching/settings';
import { Verifier } from '../matching/verifier';
import { addressBits, ArrayPool } from '../math/arrays';
import { hashSequence, mix } from '../math/hash';
import { compareSequences } from '../metrics/alignment';
import { shingleAt, shingleCount } from '../text/shingles';
import { UnitReader } from '../text/unit-reader';
import { OverlapBounds } from '../matching/overlap-bounds';

/** The earlier record that a record repeats. */
export interface Repeat {
  of: number;
  kind: 'identical' | 'edited';
  similarity: number;
}

/** A bucket fills one cache line with pairs of a sample and its holder. When it is full, a new pair replaces an old one. */
const BUCKET = 16;
/** The best candidates that are verified for each record. */
const MOST_VERIFIED = 8;
const NONE = 0x7fffffff;

/**
 * Tells, record by record, whether an earlier one that was kept is a near-duplicate. It is for corpora too large to
 * index every shingle: it files a sample of them, the least of each bin (one-permutation MinHash, Li et al. 2012).
 */
export class Deduplicator {
  readonly #verifier: Verifier;
  readonly #settings: MatchSettings;
  readonly #reader = new UnitReader();
  readonly #pool = new ArrayPool();
  readonly #kept: { record: number; units: Int32Array }[] = [];
  readonly #exact = new Map<number | string, number>();
  readonly #samples: Int32Array;
  readonly #unitSet = new OverlapBounds();
  /** A holder is a place in `#kept` plus one, so that 0 is free. */
  readonly #table: Int32Array;
  readonly #met: Int32Array;

  /** `records` is how many there will be, which sizes the table. */
  constructor(settings: MatchSettings, records: number) {
    this.#settings = settings;
    this.#verifier = new Verifier(settings);
    this.#samples = new Int32Array(settings.threshold >= 0.8 ? 24 : 64);
    this.#table = new Int32Array(1 << Math.min(addressBits(records * this.#samples.length * 4), 28));
    this.#met = new Int32Array(this.#samples.length * BUCKET);
  }

  /** Keeps a record, unless it repeats one. A record that is shorter than the minimum length must be identical. */
  add(record: number, text: string): Repeat | undefined {
    const reader = this.#reader;
    reader.read(text, 0, text.length, []);
    const units = reader.hashes.subarray(0, reader.count);
    // Normalisation drops emoji and signs, which are much of what a short record says.
    const isShort = reader.words < this.#settings.minLength;
    const key = isShort
      ? `${units.join()} ${text.replace(/[^\p{S}#]/gu, '') || (units.length > 0 ? '' : text)}`
      : hashSequence(units, units.length);
    const same = this.#exact.get(key);
    if (isShort) {
      if (same === undefined) this.#exact.set(key, record);
      return same === undefined ? undefined : { of: same, kind: 'identical', similarity: 1 };
    }
    if (same !== undefined && compareSequences(this.#kept[same].units, units) === 0)
      return { of: this.#kept[same].record, kind: 'identical', similarity: 1 };
    this.#sample(units);
    const repeat = this.#findRepeat(units);
    if (repeat) return repeat;
    this.#exact.set(key, this.#kept.length);
    this.#file();
    this.#kept.push({ record, units: this.#pool.copy(units, units.length) });
    return undefined;
  }

  #sample(units: Int32Array): void {
    const samples = this.#samples.fill(NONE);
    for (let at = 0, count = shingleCount(units); at < count; at++) {
      const shingle = mix(shingleAt(units, at));
      const bin = ((shingle & 0xffff) * samples.length) >>> 16;
      if (shingle < samples[bin]) samples[bin] = shingle;
    }
  }

  #bucketOf(sample: number): number {
    return mix(sample) & (this.#table.length - BUCKET);
  }

  /** The holders of the current samples, once for each sample, in order. */
  #holders(): Int32Array {
    const samples = this.#samples;
    const table = this.#table;
    const met = this.#met;
    let count = 0;
    for (let bin = 0; bin < samples.length; bin++) {
      // With no branch on what is read, the processor fetches all the buckets at once.
      for (let at = this.#bucketOf(samples[bin]), end = at + BUCKET; at < end; at += 2) {
        met[count] = table[at + 1] - 1;
        count += Number(table[at] === samples[bin]) & Number(table[at + 1] > 0);
      }
    }
    return met.subarray(0, count).sort();
  }

  #findRepeat(units: Int32Array): Repeat | undefined {
    const holders = this.#holders();
    const fewestVotes = units.length < this.#samples.length ? 1 : 2;
    const candidates: { kept: number; votes: number }[] = [];
    for (let first = 0, last = 1; first < holders.length; first = last++) {
      while (last < holders.length && holders[last] === holders[first]) last++;
      if (last - first >= fewestVotes) candidates.push({ kept: holders[first], votes: last - first });
    }
    for (const { kept } of candidates.sort((a, b) => b.votes - a.votes).slice(0, MOST_VERIFIED)) {
      const { record, units: other } = this.#kept[kept];
      const needed = (this.#settings.threshold * (other.length + units.length)) / 2;
      const verdict =
        Math.min(other.length, units.length) >= needed && this.#unitSet.mayShare(units, other, needed)
          ? this.#verifier.verify(units, other)
          : undefined;
      if (verdict?.kind === 'edited') return { of: record, kind: verdict.kind, similarity: verdict.similarity };
    }
    return undefined;
  }

  #file(): void {
    const table = this.#table;
    const holder = this.#kept.length + 1;
    for (const sample of this.#samples) {
      if (sample === NONE) continue;
      const bucket = this.#bucketOf(sample);
      let at = bucket;
      while (at < bucket + BUCKET && table[at + 1] > 0) at += 2;
      if (at === bucket + BUCKET) at = bucket + (mix(holder ^ sample) & (BUCKET - 2));
      table[at] = sample;
      table[at + 1] = holder;
    }
  }
}
