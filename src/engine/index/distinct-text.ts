import { wordsIn } from '../matching/verifier';
import { ArrayPool } from '../math/arrays';
import { hashSequence } from '../math/hash';
import { compareSequences } from '../metrics/alignment';

/** A normalised text. Identical paragraphs are copies of one distinct text, and so are compared once. */
export interface DistinctText {
  /** Its place in the index's tables. It counts up as texts are met, so it must never decide a result. */
  id: number;
  /** Never changes and is never given again, so another process can know the text by it. */
  readonly serial: number;
  /** A hash of the units: the same in every run. */
  readonly key: number;
  readonly units: Int32Array;
  /** The length in words. */
  readonly words: number;
  /** How many of the units are not single characters of an unspaced script. */
  readonly spacedWords: number;
  /** Texts are compared only within one partition. It is 0, or the hash of its name. */
  readonly partition: number;
  /** The hash of the name of the one party that has all its copies, or 0. Two texts of one party are not compared. */
  soleParty: number;
}

/** An order that depends on the texts alone. */
export function compareDistinctTexts(a: DistinctText, b: DistinctText): number {
  return a.key - b.key || compareSequences(a.units, b.units) || a.partition - b.partition;
}

/** The id of every text that is in no table, and so has no copies and no links. */
const UNLISTED = -1;

function spacedWordsIn(units: Int32Array): number {
  return Math.round(2 * wordsIn(units) - units.length);
}

/** The text of a line that the index does not compare. */
export function unlistedText(units: Int32Array, partition: number): DistinctText {
  const key = hashSequence(units, units.length);
  const words = wordsIn(units);
  return {
    id: UNLISTED,
    serial: UNLISTED,
    key,
    units,
    words,
    spacedWords: spacedWordsIn(units),
    partition,
    soleParty: 0,
  };
}

export function isListed({ id }: DistinctText): boolean {
  return id !== UNLISTED;
}

/** So many unused ids cost too little to be worth linking even a small index again. */
const SPARE_IDS = 2000;

/** Holds each distinct text once. */
export class DistinctTextTable {
  readonly #byKey = new Map<number, DistinctText[]>();
  readonly #pool = new ArrayPool();
  /** Only a model knows texts by their serials, so this is made when one first answers. */
  #bySerial: Map<number, DistinctText> | undefined;
  #nextId = 0;
  #nextSerial = 0;
  #size = 0;

  /** Whether most ids are those of texts that have gone. Each keystroke leaves one behind. */
  get isSparse(): boolean {
    return this.#nextId > 2 * this.#size + SPARE_IDS;
  }

  /** Gives the texts the lowest ids, and returns them in the order of those. */
  renumber(): DistinctText[] {
    const texts = [...this.values()];
    for (const [id, text] of texts.entries()) text.id = id;
    this.#nextId = texts.length;
    return texts;
  }

  /** The text that has these units, which is made if there is none. The units are copied. */
  intern(units: Int32Array, words: number, partition: number): DistinctText {
    const key = hashSequence(units, units.length);
    const sameKey = this.withKey(key);
    for (const known of sameKey) {
      if (known.partition === partition && compareSequences(known.units, units) === 0) return known;
    }
    const id = this.#nextId++;
    const serial = this.#nextSerial++;
    const text = {
      id,
      serial,
      key,
      units: this.#pool.copy(units),
      words,
      spacedWords: spacedWordsIn(units),
      partition,
      soleParty: 0,
    };
    this.#size++;
    this.#byKey.set(key, sameKey.length === 0 ? [text] : [...sameKey, text]);
    this.#bySerial?.set(serial, text);
    return text;
  }

  withKey(key: number): readonly DistinctText[] {
    return this.#byKey.get(key) ?? [];
  }

  withSerial(serial: number): DistinctText | undefined {
    if (!this.#bySerial) {
      this.#bySerial = new Map();
      for (const text of this.values()) this.#bySerial.set(text.serial, text);
    }
    return this.#bySerial.get(serial);
  }

  *values(): Generator<DistinctText> {
    for (const sameKey of this.#byKey.values()) yield* sameKey;
  }

  delete(text: DistinctText): void {
    this.#size--;
    this.#bySerial?.delete(text.serial);
    const others = this.withKey(text.key).filter((other) => other !== text);
    if (others.length > 0) this.#byKey.set(text.key, others);
    else this.#byKey.delete(text.key);
  }
}
