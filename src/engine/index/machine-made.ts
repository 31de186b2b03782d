/** Tells a log or a dump from prose. Each of its lines is an edited copy of thousands, which is of no use to know. */
import { groupBy } from '../math/arrays';
import type { Document } from './document';

/** Fewer paragraphs take a few seconds, and are checked. Logs are plain text, so less is asked of that. */
const FEWEST_PARAGRAPHS = 30_000;
const FEWEST_IN_PLAIN_TEXT = 200;
const SAMPLE_SIZE = 200;
/** A pattern is a line without its numbers, dates and ids. */
const WORD_WITH_DIGIT = /\w*\d[\w.:-]*/g;
/** In characters. */
const LONGEST_PATTERN = 500;
const FEWEST_LINES_OF_PATTERN = 3;
const FEWEST_FIXED_LETTERS = 10;
const LEAST_PATTERNED = 0.8;

/** Lines that are all ids have nothing in common, and cost no more than prose. */
function isPattern(pattern: string, lineCount: number): boolean {
  const letterCount = pattern.match(/\p{L}/gu)?.length ?? 0;
  return lineCount >= FEWEST_LINES_OF_PATTERN && letterCount >= FEWEST_FIXED_LETTERS;
}

/** Whether a document is long, and nearly all of its lines are a few patterns with changing numbers. */
export function isMachineMade(document: Document): boolean {
  const { paragraphs, format } = document;
  if (paragraphs.length < (format.name === 'text' ? FEWEST_IN_PLAIN_TEXT : FEWEST_PARAGRAPHS)) return false;
  const step = paragraphs.length / SAMPLE_SIZE;
  const sample = Array.from({ length: SAMPLE_SIZE }, (_, i) => paragraphs[Math.floor(i * step)]);
  const lines = new Set(sample.map((paragraph) => document.source(paragraph).slice(0, LONGEST_PATTERN)));
  const linesByPattern = groupBy(lines, (line) => line.replace(WORD_WITH_DIGIT, '0'));
  const patterned = [...linesByPattern].flatMap(([pattern, own]) => (isPattern(pattern, own.length) ? own : []));
  return patterned.length >= SAMPLE_SIZE * LEAST_PATTERNED;
}
