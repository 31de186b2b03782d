/**
 * Two texts conflict if they disagree on a fact (disagreement.ts), and nothing in where they stand shows that they
 * speak of two things (subjects.ts).
 */
import { wordsIn } from '../matching/verifier';
import { lengthOf, type Span } from '../text/span';
import { readUnits } from '../text/unit-reader';
import { type Disagreement, disagreementOf } from './disagreement';
import { excerptOf, type Side } from './side';
import { areOfTwoTimes, areTwoSubjects } from './subjects';

export type { Side };

/** What two texts say differently, quoted from each. */
export interface ConflictQuotes {
  here: string;
  there: string;
}

export interface Conflict extends ConflictQuotes {
  /** The words that differ, as offsets in each document. */
  hereSpan: Span;
  thereSpan: Span;
}

export interface ConflictOptions {
  /** Whether their position already shows the two texts to be about one thing. */
  isCounterpart?: boolean;
}

/** Texts that are further apart than this are seldom one statement. */
export const CONFLICT_SIMILARITY = 0.8;
/** In one file, sentences shorter than this that differ in a fact are nearly always the entries of a reference. */
export const FEWEST_WORDS_WITHIN_FILE = 25;

/** The same conflict, seen from its other side. */
export function mirrored({ here, there, hereSpan, thereSpan }: Conflict): Conflict {
  return { here: there, there: here, hereSpan: thereSpan, thereSpan: hereSpan };
}

export function quotesOnly({ here, there }: ConflictQuotes): ConflictQuotes {
  return { here, there };
}

function wordsOf(side: Side): number {
  const { source, format } = excerptOf(side);
  return wordsIn(readUnits(source, format.markup(source)).hashes);
}

/** An author who writes a sentence twice in one file, with a difference, mostly means the difference. */
function isMeantWithinFile({ facts, otherWords }: Disagreement, here: Side, there: Side): boolean {
  if (here.document !== there.document) return false;
  if (otherWords.length > 0 || facts.some(({ kind }) => kind === 'literal')) return true;
  return Math.min(wordsOf(here), wordsOf(there)) < FEWEST_WORDS_WITHIN_FILE;
}

/** Two values with no words around them can only have been paired by what they are the values of. */
function areBareValues({ facts: [{ a, b }] }: Disagreement, here: Side, there: Side): boolean {
  return lengthOf(a.span) === lengthOf(here) && lengthOf(b.span) === lengthOf(there);
}

function inDocument({ start, end }: Span, side: Side): Span {
  return { start: side.start + start, end: side.start + end };
}

/** The conflicts of two texts whose disagreement is known. */
export function conflictsFrom(
  disagreement: Disagreement,
  here: Side,
  there: Side,
  { isCounterpart = false }: ConflictOptions = {},
): Conflict[] {
  if (areOfTwoTimes(disagreement, here.document.path, there.document.path)) return [];
  if (!isCounterpart && isMeantWithinFile(disagreement, here, there)) return [];
  const isSettled = isCounterpart && areBareValues(disagreement, here, there);
  if (!isSettled && areTwoSubjects(disagreement, here, there, isCounterpart)) return [];
  return disagreement.facts.map(({ a, b }) => ({
    here: a.quote,
    there: b.quote,
    hereSpan: inDocument(a.span, here),
    thereSpan: inDocument(b.span, there),
  }));
}

/** The facts that two texts about one subject state differently. */
export function conflictsBetween(here: Side, there: Side, options?: ConflictOptions): Conflict[] {
  const disagreement = disagreementOf(excerptOf(here), excerptOf(there));
  return disagreement ? conflictsFrom(disagreement, here, there, options) : [];
}
