import type { Outline } from '../compare/facts';
import { type Verdict, wordsIn } from '../compare/verifier';
import { ArrayPool } from '../math/arrays';
import { hashSequence } from '../math/hash';
import { compareSequences } from '../metrics/alignment';
import type { Span } from '../text/span';
import type { UnitReader } from '../text/unit-reader';
import type { Paragraph } from './document';

/** A verified pair of wordings. Both hold it. */
export interface Link {
  a: Wording;
  b: Wording;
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
export class Wording {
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

  other(link: Link): Wording {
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
export function compareWordings(a: Wording, b: Wording): number {
  return a.key - b.key || compareSequences(a.units, b.units) || a.zone - b.zone;
}

/** Finds the wording of a text, or makes it. */
export class WordingTable {
  readonly #byKey = new Map<number, Wording[]>();
  readonly #pool = new ArrayPool();
  #nextId = 0;

  /** A wording that is new has no copies yet. */
  intern({ hashes, count, words }: UnitReader, zone: number): Wording {
    const key = hashSequence(hashes, count);
    const sameKey = this.#byKey.get(key);
    for (const known of sameKey ?? [])
      if (known.zone === zone && compareSequences(known.units, hashes.subarray(0, count)) === 0) return known;
    const wording = new Wording(this.#nextId++, key, this.#pool.copy(hashes, count), words, zone);
    this.#byKey.set(key, sameKey ? [...sameKey, wording] : [wording]);
    return wording;
  }

  withKey(key: number): readonly Wording[] {
    return this.#byKey.get(key) ?? [];
  }

  *values(): Generator<Wording> {
    for (const sameKey of this.#byKey.values()) yield* sameKey;
  }

  delete(wording: Wording): void {
    const others = this.#byKey.get(wording.key)?.filter((other) => other !== wording);
    if (others?.length) this.#byKey.set(wording.key, others);
    else this.#byKey.delete(wording.key);
  }
}
