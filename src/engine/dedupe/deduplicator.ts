import { OverlapBounds } from '../matching/overlap-bounds';
import type { MatchSettings } from '../matching/settings';
import { type Verdict, Verifier } from '../matching/verifier';
import { ArrayPool } from '../math/arrays';
import { hashSequence } from '../math/hash';
import { compareSequences } from '../metrics/alignment';
import { UnitReader } from '../text/unit-reader';
import { SampleIndex } from './sample-index';

/** The earlier record that a record repeats. */
export interface Repeat {
  of: number;
  kind: 'identical' | 'edited';
  similarity: number;
}

interface KeptRecord {
  record: number;
  units: Int32Array;
}

/** The best candidates that are verified for each record. */
const MOST_VERIFIED = 8;
/** From this threshold up, duplicates share so many shingles that fewer samples find them. */
const HIGH_THRESHOLD = 0.8;
const BINS_AT_HIGH_THRESHOLD = 24;
const BINS_AT_LOW_THRESHOLD = 64;

function identicalTo(record: number): Repeat {
  return { of: record, kind: 'identical', similarity: 1 };
}

/** Normalisation drops emoji and signs, which are much of what a short record says, so its key has them too. */
function keyOfShortRecord(text: string, units: Int32Array): string {
  const signs = text.replace(/[^\p{S}#]/gu, '');
  const isOnlyPunctuation = units.length === 0 && signs === '';
  return `${units.join()} ${isOnlyPunctuation ? text : signs}`;
}

/**
 * Tells, record by record, whether an earlier one that was kept is a near-duplicate. It is for corpora too large to
 * index every shingle.
 */
export class Deduplicator {
  readonly #minLength: number;
  readonly #bins: number;
  readonly #verifier: Verifier;
  readonly #sampleIndex: SampleIndex;
  readonly #bounds = new OverlapBounds();
  readonly #reader = new UnitReader();
  readonly #pool = new ArrayPool();
  /** The records of the minimum length or more that were kept. A record's place here is its id. */
  readonly #kept: KeptRecord[] = [];
  readonly #keptByHash = new Map<number, KeptRecord>();
  readonly #shortRecords = new Map<string, number>();

  /** `records` is how many there will be. */
  constructor(settings: MatchSettings, records: number) {
    this.#minLength = settings.minLength;
    this.#bins = settings.threshold >= HIGH_THRESHOLD ? BINS_AT_HIGH_THRESHOLD : BINS_AT_LOW_THRESHOLD;
    this.#verifier = new Verifier(settings);
    this.#sampleIndex = new SampleIndex(this.#bins, records);
  }

  /** Keeps a record, unless it repeats one. A record that is shorter than the minimum length must be identical. */
  add(record: number, text: string): Repeat | undefined {
    const reader = this.#reader;
    reader.read(text, 0, text.length, []);
    const units = reader.hashes.subarray(0, reader.count);
    if (reader.words < this.#minLength) return this.#addShort(record, keyOfShortRecord(text, units));
    return this.#addLong(record, units);
  }

  #addShort(record: number, key: string): Repeat | undefined {
    const earlier = this.#shortRecords.get(key);
    if (earlier !== undefined) return identicalTo(earlier);
    this.#shortRecords.set(key, record);
    return undefined;
  }

  #addLong(record: number, units: Int32Array): Repeat | undefined {
    const hash = hashSequence(units, units.length);
    const sameHash = this.#keptByHash.get(hash);
    if (sameHash && compareSequences(sameHash.units, units) === 0) return identicalTo(sameHash.record);

    this.#sampleIndex.sample(units);
    const repeat = this.#findEdit(units);
    if (repeat) return repeat;

    const kept = { record, units: this.#pool.copy(units) };
    this.#sampleIndex.file(this.#kept.length);
    this.#kept.push(kept);
    this.#keptByHash.set(hash, kept);
    return undefined;
  }

  #findEdit(units: Int32Array): Repeat | undefined {
    // One shared sample may be chance, but a record with fewer units than there are bins has few to share.
    const fewestVotes = units.length < this.#bins ? 1 : 2;
    for (const { id } of this.#sampleIndex.candidates(fewestVotes).slice(0, MOST_VERIFIED)) {
      const kept = this.#kept[id];
      const verdict = this.#verify(units, kept.units);
      if (verdict?.kind === 'edited') return { of: kept.record, kind: verdict.kind, similarity: verdict.similarity };
    }
    return undefined;
  }

  /** Aligns two texts only if they may share enough for an edit. */
  #verify(a: Int32Array, b: Int32Array): Verdict | undefined {
    const needed = this.#verifier.bars.unitsForEdit(a.length, b.length);
    if (Math.min(a.length, b.length) < needed || !this.#bounds.mayShare(a, b, needed)) return undefined;
    return this.#verifier.verify(a, b);
  }
}
