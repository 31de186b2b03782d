import type { Outline } from '../conflicts/facts';
import { type Verdict, wordsIn } from '../matching/verifier';
import { ArrayPool } from '../math/arrays';
import { hashSequence } from '../math/hash';
import { compareSequences } from '../metrics/alignment';
import type { Span } from '../text/span';
import type { UnitReader } from '../text/unit-reader';
import type { Paragraph } from './document';

/** A verified pair of wordings. Both hold it. */
export interface Link {
  a: DistinctText;
  b: DistinctText;
  verdict: Verdict;
  /** Found among a crowd of variants, and not through a rare shingle. */
  viaCrowd: boolean;
  /** A rewording whose copies in different files already match as a closer kind. */
  onlyWithinFile: boolean;
  /** Its kind is switched off, so it matches only the copies that conflict. */
  onlyAsConflict: boolean;
  /** Set if the two texts are too far apart to conflict, or once they are known not to. */
  agrees: boolean;
}

/** A distinct normalised text. Identical paragraphs are copies of one wording, and are compared once. */
export class DistinctText {
  /** In the order of `comparePlaces`, once the index has settled. */
  copies: Paragraph[] = [];
  links: Link[] = [];
  /** These come from the model, later than `links`. */
  rewordings: Link[] = [];
  /** Whether both lists are in their best-first order. */
  ranked = true;
  /** The units that are not single characters of an unspaced script. */
  readonly spacedWords: number;
  /** The outline of its facts, once that has been needed. */
  outline: Outline | undefined;

  constructor(
    /** Counts up as wordings are met, so it must never decide a result. */
    readonly id: number,
    /** A hash of the units: the same in every run. */
    readonly key: number,
    readonly units: Int32Array,
    /** The length in words. */
    readonly words: number,
    /** Wordings in different zones are never compared. It is 0, or the hash of an isolated folder's path. */
    readonly zone: number,
  ) {
    this.spacedWords = Math.round(2 * wordsIn(units) - units.length);
  }

  get isAlone(): boolean {
    return this.copies.length === 1 && this.links.length === 0 && this.rewordings.length === 0;
  }

  other(link: Link): DistinctText {
    return link.a === this ? link.b : link.a;
  }

  /** The units of this wording that a link is about. */
  spansOf(link: Link): Span[] {
    return (
      link.verdict.passages?.map(({ a, b }) => (link.a === this ? a : b)) ?? [{ start: 0, end: this.units.length }]
    );
  }
}

/** An order that depends on the text alone. */
export function compareDistinctTexts(a: DistinctText, b: DistinctText): number {
  return a.key - b.key || compareSequences(a.units, b.units) || a.zone - b.zone;
}

/** Finds the wording of a text, or makes it. */
export class DistinctTextTable {
  readonly #byKey = new Map<number, DistinctText[]>();
  readonly #pool = new ArrayPool();
  #nextId = 0;

  /** A wording that is new has no copies yet. */
  intern({ hashes, count, words }: UnitReader, zone: number): DistinctText {
    const key = hashSequence(hashes, count);
    const sameKey = this.#byKey.get(key);
    for (const known of sameKey ?? [])
      if (known.zone === zone && compareSequences(known.units, hashes.subarray(0, count)) === 0) return known;
    const distinctText = new DistinctText(this.#nextId++, key, this.#pool.copy(hashes, count), words, zone);
    this.#byKey.set(key, sameKey ? [...sameKey, distinctText] : [distinctText]);
    return distinctText;
  }

  withKey(key: number): readonly DistinctText[] {
    return this.#byKey.get(key) ?? [];
  }

  *values(): Generator<DistinctText> {
    for (const sameKey of this.#byKey.values()) yield* sameKey;
  }

  delete(distinctText: DistinctText): void {
    const others = this.#byKey.get(distinctText.key)?.filter((other) => other !== distinctText);
    if (others?.length) this.#byKey.set(distinctText.key, others);
    else this.#byKey.delete(distinctText.key);
  }
}
