/** Joins list items, table cells and short paragraphs that follow one another, to compare them as one text. */
import { hashSequence } from '../math/hash';
import { isMostlyFiller } from '../text/filler';
import type { Span } from '../text/span';

/** A stretch of a document, with its normalised text. */
export interface ReadSpan extends Span {
  units: Int32Array;
  words: number;
}

/** A longer run is cut, so that a likeness of two long tables as wholes never stands for each of their rows. */
const WORDS_BEFORE_CUT = 100;
const MOST_WORDS = 300;
/** The cut comes after a line that its hash picks, so two copies of a table are mostly cut at the same lines. */
const CUTS_AFTER_ONE_IN = 8;

function keyOf({ units }: ReadSpan): number {
  return hashSequence(units, units.length);
}

function wordsOf(lines: Iterable<ReadSpan>): number {
  let words = 0;
  for (const line of lines) words += line.words;
  return words;
}

/** A line that is repeated, such as a cell that says "yes", counts once. */
function distinctWordsOf(lines: readonly ReadSpan[]): number {
  return wordsOf(new Map(lines.map((line) => [keyOf(line), line])).values());
}

/** The last part has `fewestWords` or more, unless it is the only one. */
function cutUp(lines: readonly ReadSpan[], fewestWords: number): ReadSpan[][] {
  const parts: ReadSpan[][] = [];
  let wordsLeft = wordsOf(lines);
  let partWords = 0;
  let first = 0;
  for (const [i, line] of lines.entries()) {
    partWords += line.words;
    wordsLeft -= line.words;
    const isPicked = partWords >= WORDS_BEFORE_CUT && keyOf(line) % CUTS_AFTER_ONE_IN === 0;
    if (wordsLeft < fewestWords || !(isPicked || partWords >= MOST_WORDS)) continue;
    parts.push(lines.slice(first, i + 1));
    first = i + 1;
    partWords = 0;
  }
  return [...parts, lines.slice(first)];
}

function joined(lines: readonly ReadSpan[]): ReadSpan {
  const units = Int32Array.from(lines.flatMap((line) => [...line.units]));
  return { start: lines[0].start, end: lines[lines.length - 1].end, units, words: wordsOf(lines) };
}

/** What is compared of some short lines that follow one another: runs of `fewestWords` or more. */
export function runsOf(lines: readonly ReadSpan[], fewestWords: number): ReadSpan[] {
  return cutUp(lines, fewestWords)
    .filter((part) => distinctWordsOf(part) >= fewestWords)
    .map(joined)
    .filter(({ units }) => !isMostlyFiller(units));
}
