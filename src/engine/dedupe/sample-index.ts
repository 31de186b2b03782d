import { addressBits } from '../math/arrays';
import { mix } from '../math/hash';
import { shingleAt, shingleCount } from '../text/shingles';

/** The fields of an entry. A holder is stored as its id plus one, so that 0 marks a free entry. */
const SAMPLE = 0;
const HOLDER = 1;
const FIELDS = 2;
/** A bucket of entries fills one cache line. */
const BUCKET_LENGTH = 16;
/** The table has room for twice the samples that it could be given, up to a gigabyte. */
const ENTRIES_PER_SAMPLE = 2;
const MOST_TABLE_BITS = 28;
/** The sample of a bin that no shingle fell in. */
const NO_SAMPLE = 0x7fffffff;

/** A text that was filed, and how many samples it shares with the current one. */
export interface Candidate {
  id: number;
  votes: number;
}

/** Scales the low 16 bits of a hash to the number of bins. */
function binOf(hash: number, bins: number): number {
  return ((hash & 0xffff) * bins) >>> 16;
}

/**
 * An index of texts by a sample of their shingles: the least of each bin (one-permutation MinHash, Li et al. 2012).
 * Its size is fixed, so in a full bucket a new entry replaces an old one.
 */
export class SampleIndex {
  /** The samples of the current text. */
  readonly #samples: Int32Array;
  readonly #table: Int32Array;
  readonly #holders: Int32Array;

  /** `texts` is how many may be filed. */
  constructor(bins: number, texts: number) {
    const bits = addressBits(texts * bins * ENTRIES_PER_SAMPLE * FIELDS);
    this.#samples = new Int32Array(bins);
    this.#table = new Int32Array(1 << Math.min(bits, MOST_TABLE_BITS));
    this.#holders = new Int32Array(bins * BUCKET_LENGTH);
  }

  /** Makes a text the current one, which `candidates` and `file` are about. */
  sample(units: Int32Array): void {
    const samples = this.#samples.fill(NO_SAMPLE);
    const shingles = shingleCount(units);
    for (let at = 0; at < shingles; at++) {
      const hash = mix(shingleAt(units, at));
      const bin = binOf(hash, samples.length);
      if (hash < samples[bin]) samples[bin] = hash;
    }
  }

  /** The texts that share at least `fewestVotes` samples with the current one, best first. */
  candidates(fewestVotes: number): Candidate[] {
    const holders = this.#sortedHolders();
    const candidates: Candidate[] = [];
    let start = 0;
    while (start < holders.length) {
      let end = start + 1;
      while (end < holders.length && holders[end] === holders[start]) end++;
      const votes = end - start;
      if (votes >= fewestVotes) candidates.push({ id: holders[start], votes });
      start = end;
    }
    return candidates.sort((a, b) => b.votes - a.votes);
  }

  /** Files the current text under an id. */
  file(id: number): void {
    const holder = id + 1;
    for (const sample of this.#samples) {
      if (sample === NO_SAMPLE) continue;
      const entry = this.#entryToFill(sample, holder);
      this.#table[entry + SAMPLE] = sample;
      this.#table[entry + HOLDER] = holder;
    }
  }

  /** The ids that hold the current samples, once for each sample. */
  #sortedHolders(): Int32Array {
    const samples = this.#samples;
    const table = this.#table;
    const holders = this.#holders;
    let count = 0;
    for (let bin = 0; bin < samples.length; bin++) {
      const bucket = this.#bucketOf(samples[bin]);
      // Every holder is written, and kept only by counting it. With no branch on what is read, the processor fetches
      // all the buckets at once.
      for (let entry = bucket; entry < bucket + BUCKET_LENGTH; entry += FIELDS) {
        holders[count] = table[entry + HOLDER] - 1;
        count += Number(table[entry + SAMPLE] === samples[bin]) & Number(table[entry + HOLDER] > 0);
      }
    }
    return holders.subarray(0, count).sort();
  }

  /** The first free entry of a sample's bucket, or else one that a hash picks. */
  #entryToFill(sample: number, holder: number): number {
    const bucket = this.#bucketOf(sample);
    for (let entry = bucket; entry < bucket + BUCKET_LENGTH; entry += FIELDS) {
      if (this.#table[entry + HOLDER] === 0) return entry;
    }
    return bucket + (mix(holder ^ sample) & (BUCKET_LENGTH - FIELDS));
  }

  #bucketOf(sample: number): number {
    return mix(sample) & (this.#table.length - BUCKET_LENGTH);
  }
}
