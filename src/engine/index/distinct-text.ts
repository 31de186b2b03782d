import { wordsIn } from '../matching/verifier';
import { ArrayPool } from '../math/arrays';
import { hashSequence } from '../math/hash';
import { compareSequences } from '../metrics/alignment';

/** A normalised text. Identical paragraphs are copies of one distinct text, and so are compared once. */
export interface DistinctText {
  /** Counts up as texts are met, so it must never decide a result. */
  readonly id: number;
  /** A hash of the units: the same in every run. */
  readonly key: number;
  readonly units: Int32Array;
  /** The length in words. */
  readonly words: number;
  /** How many of the units are not single characters of an unspaced script. */
  readonly spacedWords: number;
  /** Texts are compared only within one partition. It is 0, or the hash of its name. */
  readonly partition: number;
}

/** An order that depends on the texts alone. */
export function compareDistinctTexts(a: DistinctText, b: DistinctText): number {
  return a.key - b.key || compareSequences(a.units, b.units) || a.partition - b.partition;
}

/** The id of every text that is in no table, and so has no copies and no links. */
const UNLISTED = -1;

function textOf(id: number, key: number, units: Int32Array, words: number, partition: number): DistinctText {
  return { id, key, units, words, spacedWords: Math.round(2 * wordsIn(units) - units.length), partition };
}

/** The text of a line that the index does not compare. */
export function unlistedText(units: Int32Array, partition: number): DistinctText {
  return textOf(UNLISTED, hashSequence(units, units.length), units, wordsIn(units), partition);
}

export function isListed({ id }: DistinctText): boolean {
  return id !== UNLISTED;
}

/** Holds each distinct text once. */
export class DistinctTextTable {
  readonly #byKey = new Map<number, DistinctText[]>();
  readonly #pool = new ArrayPool();
  #nextId = 0;

  /** The text that has these units, which is made if there is none. The units are copied. */
  intern(units: Int32Array, words: number, partition: number): DistinctText {
    const key = hashSequence(units, units.length);
    const sameKey = this.withKey(key);
    for (const known of sameKey) {
      if (known.partition === partition && compareSequences(known.units, units) === 0) return known;
    }
    const text = textOf(this.#nextId++, key, this.#pool.copy(units), words, partition);
    this.#byKey.set(key, sameKey.length === 0 ? [text] : [...sameKey, text]);
    return text;
  }

  withKey(key: number): readonly DistinctText[] {
    return this.#byKey.get(key) ?? [];
  }

  *values(): Generator<DistinctText> {
    for (const sameKey of this.#byKey.values()) yield* sameKey;
  }

  delete(text: DistinctText): void {
    const others = this.withKey(text.key).filter((other) => other !== text);
    if (others.length > 0) this.#byKey.set(text.key, others);
    else this.#byKey.delete(text.key);
  }
}
