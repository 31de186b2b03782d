/** Seeded prose for property tests: a skewed vocabulary, and edits like those that writers make. */
import fc from 'fast-check';

export const SEEDED = { seed: 20270102, numRuns: 40 };

const VOCABULARY_SIZE = 600;
const FIRST_HAN = 0x4e00;
/** Spreads the vocabulary over the Han characters. */
const HAN_STRIDE = 7;

/** 1:30 and 1 30 have the same units, so they are copies of one distinct text, but they state different numbers. */
const TIMES = ['1:30', '1 30', '1:45', '1 45'];
/** Each list is the ways to state one fact. */
const ENGLISH_FACTS = [TIMES, ['30 days', '30 days', '60 days'], ['can', 'cannot']];
const CHINESE_FACTS = [TIMES, ['三十天', '三十天', '六十天'], ['可以', '无法']];

/** Draws whole numbers below a limit, from the linear congruential generator of Numerical Recipes. */
export function randomOf(seed: number) {
  let state = seed >>> 0;
  return (below: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

export class Writer {
  readonly random;

  constructor(
    seed: number,
    readonly isChinese = false,
  ) {
    this.random = randomOf(seed);
  }

  pick<Item>(items: readonly Item[]) {
    return items[this.random(items.length)];
  }

  /** Drawing twice makes the low ranks the common ones. */
  word() {
    const rank = this.random(1 + this.random(VOCABULARY_SIZE));
    return this.isChinese ? String.fromCodePoint(FIRST_HAN + rank * HAN_STRIDE) : `w${rank.toString(36)}`;
  }

  /** By default, enough for a paragraph. */
  words(count = (this.isChinese ? 32 : 16) + this.random(60)) {
    return Array.from({ length: count }, () => this.word());
  }

  /** A copy with words changed, and at times with text added before it or its two parts swapped. */
  vary(words: string[]) {
    const edited = [...words];
    for (let edits = this.random(8); edits > 0; edits--) {
      const at = this.random(edited.length);
      const removed = this.random(4);
      edited.splice(at, removed, ...this.words(this.random(4)));
    }
    const cut = this.random(edited.length);
    const extended = [...this.words(), ...edited];
    const swapped = [...edited.slice(cut), ...edited.slice(0, cut)];
    return this.pick([edited, edited, extended, swapped]);
  }

  /** Paragraphs of which about half come from an earlier one. */
  paragraphs(count: number) {
    const paragraphs: string[][] = [];
    while (paragraphs.length < count) {
      const isVariant = paragraphs.length > 0 && this.random(2) === 1;
      paragraphs.push(isVariant ? this.vary(this.pick(paragraphs)) : this.words());
    }
    return paragraphs.map((words) => this.join(words));
  }

  /** Copies of one paragraph, each of which states a time, a duration and a permission in its own way. */
  disagreeingCopies(count: number) {
    const facts = this.isChinese ? CHINESE_FACTS : ENGLISH_FACTS;
    const clauses = facts.map(() => this.join(this.words(this.isChinese ? 20 : 10)));
    const writeCopy = () => clauses.map((clause, i) => `${clause}, ${this.pick(facts[i])}`).join(', ');
    return Array.from({ length: count }, writeCopy);
  }

  join(words: string[]) {
    return words.join(this.isChinese ? '' : ' ');
  }
}

export const writers = fc.tuple(fc.nat(), fc.boolean()).map(([seed, isChinese]) => new Writer(seed, isChinese));

/** Texts that each draw on the twelve words of one topic. Text `i` has topic `i % topics`. */
export function topicalTexts(topics: number, count: number) {
  const random = randomOf(topics);
  return Array.from({ length: count }, (_, i) =>
    Array.from({ length: 20 }, () => `t${i % topics}w${random(12)}`).join(' '),
  );
}
