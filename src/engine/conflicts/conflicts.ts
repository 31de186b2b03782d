import { type Gap, gapsBetween } from '../matching/gaps';
import { lengthOf, type Span } from '../text/span';
import { quantitiesDisagree } from './quantities';
import { proseOfSide, type Side, spanInDocument } from './side';
import { Statement } from './statement';

/** What two near-copies say differently, quoted from each. */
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

export type { Side };

/** Texts that are further apart than this are seldom one statement. */
export const CONFLICT_SIMILARITY = 0.8;
/** Units that may differ beside a fact, on one side, before it is another statement. */
export const MOST_SLACK = 3;
/** The units that a quantity is allowed to take: 三十天 takes three. */
const UNITS_PER_QUANTITY = 3;
/** Two texts with more characters than this between them are documents, not statements. */
const LONGEST_PAIR = 20_000;
/** More differing facts than this make two sets of data, not two versions of one. */
const MOST_CONFLICTS = 3;

/** The differences of two texts, sorted into conflicts and the rest. */
interface Differences {
  quantities: Conflict[];
  negations: Conflict[];
  others: Gap[];
}

function sizeOf(gap: Gap): number {
  return Math.max(lengthOf(gap.a), lengthOf(gap.b));
}

/** Whether a gap has units on both sides, unlike an insertion. */
function isSwap(gap: Gap): boolean {
  return lengthOf(gap.a) > 0 && lengthOf(gap.b) > 0;
}

/** The conflicts, if any, in a gap that holds quantities and little else. Nothing for any other gap. */
function compareQuantities(a: Statement, b: Statement, gap: Gap): Conflict[] | undefined {
  const inA = a.quantitiesAt(gap.a);
  const inB = b.quantitiesAt(gap.b);
  if (inA.length === 0 || inA.length !== inB.length) return undefined;
  if (sizeOf(gap) > inA.length * UNITS_PER_QUANTITY + MOST_SLACK) return undefined;

  const conflicts: Conflict[] = [];
  for (const [i, here] of inA.entries()) {
    const there = inB[i];
    if (!quantitiesDisagree(here, there)) continue;
    const hasOnlyMoved = a.countOf(here) <= b.countOf(here) || b.countOf(there) <= a.countOf(there);
    if (!hasOnlyMoved)
      conflicts.push({ here: a.textAt(here), there: b.textAt(there), hereSpan: here, thereSpan: there });
  }
  return conflicts;
}

/** Whether one side of a gap denies just what the other says. */
function isDenial(a: Statement, b: Statement, gap: Gap): boolean {
  if (sizeOf(gap) > MOST_SLACK) return false;
  return a.isNegatedAt(gap.a) !== b.isNegatedAt(gap.b) && a.gistAt(gap.a) === b.gistAt(gap.b);
}

/** The units to quote around a negation, so that both quotes can be read: 无法撤销, or "is not undone". */
function contextOfDenial(statement: Statement, gap: Gap): { before: number; after: number } {
  if (statement.isChinese) return { before: 0, after: 2 };
  return isSwap(gap) ? { before: 0, after: 0 } : { before: 1, after: 1 };
}

function differencesBetween(a: Statement, b: Statement): Differences {
  const differences: Differences = { quantities: [], negations: [], others: [] };
  for (const gap of gapsBetween(a.units.hashes, b.units.hashes)) {
    const quantities = compareQuantities(a, b, gap);
    if (quantities) {
      differences.quantities.push(...quantities);
    } else if (isDenial(a, b, gap)) {
      const context = contextOfDenial(a, gap);
      const hereSpan = a.spanOf(gap.a, context);
      const thereSpan = b.spanOf(gap.b, context);
      differences.negations.push({ here: a.textAt(hereSpan), there: b.textAt(thereSpan), hereSpan, thereSpan });
    } else {
      differences.others.push(gap);
    }
  }
  return differences;
}

/** A name that is swapped for another, or any word that is swapped again and again, makes another subject. */
function changesSubject(a: Statement, b: Statement, gaps: readonly Gap[]): boolean {
  const swaps = gaps.filter(isSwap);
  const distinct = new Set(swaps.map((gap) => `${a.quote(gap.a)}\n${b.quote(gap.b)}`));
  return distinct.size < swaps.length || swaps.some((gap) => a.hasNameAt(gap.a) && b.hasNameAt(gap.b));
}

/** A sentence that is recast often gains or loses a negation and still says the same. */
function isRecast({ negations, others }: Differences): boolean {
  const changedUnits = others.reduce((sum, gap) => sum + sizeOf(gap), 0);
  return changedUnits > MOST_SLACK || negations.length > 1;
}

function withoutRepeats(conflicts: readonly Conflict[]): Conflict[] {
  const byQuotes = new Map(conflicts.map((conflict) => [`${conflict.here}\n${conflict.there}`, conflict]));
  return [...byQuotes.values()];
}

function conflictsInOrder(a: Statement, b: Statement, strict: boolean): Conflict[] {
  const differences = differencesBetween(a, b);
  const { quantities, negations, others } = differences;
  const isOneSubject = strict ? others.length === 0 : !changesSubject(a, b, others);
  if (!isOneSubject) return [];
  const conflicts = withoutRepeats(isRecast(differences) ? quantities : [...quantities, ...negations]);
  return conflicts.length <= MOST_CONFLICTS ? conflicts : [];
}

/** The same conflict, seen from its other side. */
export function mirrored({ here, there, hereSpan, thereSpan }: Conflict): Conflict {
  return { here: there, there: here, hereSpan: thereSpan, thereSpan: hereSpan };
}

export function quotesOnly({ here, there }: ConflictQuotes): ConflictQuotes {
  return { here, there };
}

/** The numbers, dates, times, versions, units and negations in which two texts about one subject differ. */
export function conflictsBetween(here: Side, there: Side, options: ConflictOptions = {}): Conflict[] {
  if (lengthOf(here) + lengthOf(there) > LONGEST_PAIR) return [];
  const proseHere = proseOfSide(here);
  const proseThere = proseOfSide(there);
  // The alignment breaks ties by the order of its texts, and both sides must see the same conflicts.
  if (proseHere > proseThere) return conflictsBetween(there, here, options).map(mirrored);
  const strict = here.document === there.document && !options.isCounterpart;
  return conflictsInOrder(new Statement(proseHere), new Statement(proseThere), strict).map((conflict) => ({
    ...conflict,
    hereSpan: spanInDocument(here, proseHere, conflict.hereSpan),
    thereSpan: spanInDocument(there, proseThere, conflict.thereSpan),
  }));
}
