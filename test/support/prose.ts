/** Seeded prose for property tests: a skewed vocabulary, and edits like those that writers make. */
import fc from 'fast-check';

export const SEEDED = { seed: 20270102, numRuns: 40 };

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

  word() {
    const rank = this.random(1 + this.random(600));
    return this.isChinese ? String.fromCodePoint(0x4e00 + rank * 7) : `w${rank.toString(36)}`;
  }

  words(count = (this.isChinese ? 32 : 16) + this.random(60)) {
    return Array.from({ length: count }, () => this.word());
  }

  /** A copy with words changed, text added around it, or its halves swapped. */
  vary(words: string[]) {
    const copy = [...words];
    for (let edits = this.random(8); edits > 0; edits--)
      copy.splice(this.random(copy.length), this.random(4), ...this.words(this.random(4)));
    const cut = this.random(copy.length);
    return [copy, copy, [...this.words(), ...copy], [...copy.slice(cut), ...copy.slice(0, cut)]][this.random(4)];
  }

  /** Paragraphs of which about half come from an earlier one. */
  paragraphs(count: number) {
    const all: string[][] = [];
    while (all.length < count)
      all.push(all.length > 0 && this.random(2) ? this.vary(all[this.random(all.length)]) : this.words());
    return all.map((words) => this.join(words));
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
