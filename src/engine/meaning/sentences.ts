/** Cuts a plain text into the pieces that a sentence model is given. */
import { wordsIn } from '../matching/verifier';
import { countAtMost } from '../math/arrays';
import type { Span } from '../text/span';
import { readUnits } from '../text/unit-reader';

/** Its span is in characters of the plain text. */
export interface Sentence extends Span {
  /** Its stretch of the text's units. */
  units: Span;
  words: number;
}

const CLOSERS = '["\'”’)）」』]*';
const CHINESE_STOP = `[。！？；]+${CLOSERS}\\s*`;
const ABBREVIATION = '\\b(?:e\\.g|i\\.e|cf|vs|approx|Mrs?|Ms|Dr|Prof|Fig|No|St)';
const LATIN_STOP = `(?<!${ABBREVIATION})[.!?]${CLOSERS}\\s+(?!\\p{Ll})`;
const SENTENCE_END = new RegExp(`${CHINESE_STOP}|${LATIN_STOP}`, 'gu');
const CLAUSE_END = /[，、：]|[,;:]\s/g;
/** A shorter sentence says too little by itself, and is joined to its neighbour. */
const FEWEST_WORDS = 6;
/** A model reads only the start of a longer one, so it is cut. */
const MOST_WORDS = 60;

function offsetsAfter(pattern: RegExp, text: string): number[] {
  return Array.from(text.matchAll(pattern), (match) => match.index + match[0].length);
}

/** Together they hold every unit of the text. There is none if it has no unit. */
export function sentencesIn(text: string): Sentence[] {
  const { hashes, starts, ends } = readUnits(text);
  const unitsBefore = (offset: number): number => countAtMost(ends, offset);
  const sentenceEnds = new Map(offsetsAfter(SENTENCE_END, text).map((offset) => [unitsBefore(offset), offset]));
  const clauseEnds = new Map(offsetsAfter(CLAUSE_END, text).map((offset) => [unitsBefore(offset), offset]));

  const sentences: Sentence[] = [];
  let start = 0;
  let firstUnit = 0;
  let words = 0;
  let wordsLeft = wordsIn(hashes);
  for (let unit = 1; unit <= hashes.length; unit++) {
    const weight = wordsIn(hashes, { start: unit - 1, end: unit });
    words += weight;
    wordsLeft -= weight;
    let end = words >= FEWEST_WORDS ? sentenceEnds.get(unit) : undefined;
    if (words >= MOST_WORDS - 2 * FEWEST_WORDS) end ??= clauseEnds.get(unit);
    if (words >= MOST_WORDS) end ??= starts[unit];
    if (wordsLeft < FEWEST_WORDS / 2) end = unit === hashes.length ? text.length : undefined;
    if (end === undefined) continue;
    const length = text.slice(start, end).trimEnd().length;
    sentences.push({ start, end: start + length, units: { start: firstUnit, end: unit }, words });
    start = end;
    firstUnit = unit;
    words = 0;
  }
  return sentences;
}
