/** Finds the stretches of a text that quote some others, however those are cut into paragraphs. */
import { wordsIn } from '../matching/verifier';
import { hashSequence } from '../math/hash';
import type { Span } from '../text/span';

/** A phrase is so many words in a row. */
const PHRASE_WORDS = 4;
/** A quotation goes on over a change of so many words. */
const MOST_CHANGED_WORDS = 2;
/** Fewer words may be the same by chance. */
const FEWEST_QUOTED_WORDS = 8;
/** Symbols count as no words, so this ends a phrase in a row of them. */
const MOST_PHRASE_UNITS = 16;

/** The phrase that starts at each unit. */
function* phrasesIn(units: Int32Array): Generator<Span & { key: number }> {
  let end = 0;
  let words = 0;
  for (let start = 0; start < units.length; start++) {
    for (; words < PHRASE_WORDS && end - start < MOST_PHRASE_UNITS; end++) {
      if (end === units.length) return;
      words += wordsIn(units, { start: end, end: end + 1 });
    }
    yield { start, end, key: hashSequence(units.subarray(start, end), end - start) };
    words -= wordsIn(units, { start, end: start + 1 });
  }
}

/** Some stretches of units in order, with those joined that have at most `mostWords` between them. */
export function joinedOver(spans: readonly Span[], units: Int32Array, mostWords: number): Span[] {
  const joined: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && wordsIn(units, { start: last.end, end: start }) <= mostWords) last.end = Math.max(last.end, end);
    else joined.push({ start, end });
  }
  return joined;
}

export class Quotations {
  readonly #phrases = new Set<number>();

  add(units: Int32Array): void {
    for (const { key } of phrasesIn(units)) this.#phrases.add(key);
  }

  /** For each unit, 1 if it stands unchanged in a quotation. */
  mark(units: Int32Array): Uint8Array {
    const known: Span[] = [];
    for (const phrase of phrasesIn(units)) if (this.#phrases.has(phrase.key)) known.push(phrase);
    const marks = new Uint8Array(units.length);
    for (const { start, end } of known) marks.fill(1, start, end);
    for (const chain of joinedOver(known, units, MOST_CHANGED_WORDS)) {
      if (wordsIn(units, chain) < FEWEST_QUOTED_WORDS) marks.fill(0, chain.start, chain.end);
    }
    return marks;
  }
}

/** The quotations among some units, by their marks, each with the changes in it. */
export function markedSpans(units: Int32Array, marks: Uint8Array): Span[] {
  const marked: Span[] = [];
  for (const [at, mark] of marks.entries()) if (mark) marked.push({ start: at, end: at + 1 });
  return joinedOver(marked, units, MOST_CHANGED_WORDS);
}
