import { lengthOf, type Span } from '../text/span';
import { readUnits, type Units } from '../text/unit-reader';
import { unitsDiffer } from '../text/units-of-measure';
import { NEGATION, type Quantity, quantitiesIn } from './facts';
import { type Gap, gapsBetween } from '../matching/gaps';

/** What two near-copies say differently, quoted from each. */
export interface Conflict {
  here: string;
  there: string;
}

/** Texts that are further apart than this are seldom one statement. */
export const CONFLICT_SIMILARITY = 0.8;
/** Longer texts are documents, not statements. */
const LONGEST_TEXT = 20_000;
/** More differing facts than this make two sets of data, not two versions of one. */
const MOST_CONFLICTS = 3;
/** Units that may differ beside a fact, on one side, before it is another statement. */
export const MOST_SLACK = 3;

/** A name, such as `max_size`, TiKV or Windows. One that is swapped for another changes the subject. */
const NAME = /[a-z\d][A-Z]|[A-Z]{2}|[a-z][_\d]|_[a-z]|[^.!?:] [A-Z]/;
const HELPING_VERBS =
  /\b(?:can|could|will|would|should|must|may|do|does|did|is|are|was|were|has|have|an?|always|with)\b|e?s?\b|[可以能够会允许有法需要必须应得\s]/gi;

class Statement {
  readonly units: Units;
  readonly quantities: Quantity[];
  readonly isChinese: boolean;

  constructor(readonly text: string) {
    this.units = readUnits(text);
    this.quantities = quantitiesIn(text);
    this.isChinese = /\p{sc=Han}/u.test(text);
  }

  /** The offsets of some units. An empty stretch lies just after the unit before it. */
  spanOf({ start, end }: Span): Span {
    const { starts, ends } = this.units;
    const after = end > 0 ? ends[end - 1] : 0;
    return { start: start < end ? starts[start] : after, end: after };
  }

  slice({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  /** Those that overlap some units or, if there are none, touch their place. */
  quantitiesAt(units: Span): Quantity[] {
    const { start, end } = this.spanOf(units);
    return this.quantities.filter((each) =>
      start < end ? each.start < end && each.end > start : each.start <= end && each.end >= start,
    );
  }

  isNegatedAt(units: Span): boolean {
    const { start, end } = this.spanOf(units);
    const from = Math.max(start - 8, 0);
    const found = [...this.text.slice(from, end + 2).matchAll(NEGATION)].filter(
      ({ 0: word, index }) => from + index < end && from + index + word.length > start,
    );
    return found.length % 2 === 1;
  }

  /** What some units say apart from negations, and the helping verbs and endings that change with them. */
  claimAt(units: Span): string {
    return this.quote(units, 0, 0).replace(NEGATION, '').replace(HELPING_VERBS, '').toLowerCase();
  }

  hasNameAt(units: Span): boolean {
    const { start, end } = this.spanOf(units);
    if (start === end) return false;
    return this.isChinese
      ? /[a-z]{2}/i.test(this.text.slice(start, end))
      : NAME.test(this.text.slice(Math.max(start - 2, 0), end + 1).replace(/^[a-z]_|^[a-z]\d/, ''));
  }

  quote({ start, end }: Span, before: number, after: number): string {
    return this.slice(
      this.spanOf({ start: Math.max(start - before, 0), end: Math.min(end + after, this.units.hashes.length) }),
    );
  }
}

function disagree(a: Quantity, b: Quantity): boolean {
  // Version 6.3 takes in 6.3.0.
  const isWithin = (x: string, y: string): boolean => y.startsWith(x.includes('.') ? `${x}.` : `${x}.0.`);
  return (
    (a.value !== b.value && !isWithin(a.value, b.value) && !isWithin(b.value, a.value)) || unitsDiffer(a.unit, b.unit)
  );
}

/** Whether one text has a value more often than the other. If not, it has only moved. */
function isSurplus({ value, unit }: Quantity, own: Statement, other: Statement): boolean {
  const count = ({ quantities }: Statement): number =>
    quantities.filter((each) => each.value === value && each.unit === unit).length;
  return count(own) > count(other);
}

/** The differences of two texts, sorted into conflicts and the rest. */
function sortGaps(a: Statement, b: Statement): { quantities: Conflict[]; negations: Conflict[]; others: Gap[] } {
  const sorted = { quantities: [] as Conflict[], negations: [] as Conflict[], others: [] as Gap[] };
  for (const gap of gapsBetween(a.units.hashes, b.units.hashes)) {
    const size = Math.max(lengthOf(gap.a), lengthOf(gap.b));
    const [inA, inB] = [a.quantitiesAt(gap.a), b.quantitiesAt(gap.b)];
    if (inA.length > 0 && inA.length === inB.length && size <= inA.length * 3 + MOST_SLACK) {
      for (const [i, x] of inA.entries()) {
        const y = inB[i];
        if (disagree(x, y) && isSurplus(x, a, b) && isSurplus(y, b, a))
          sorted.quantities.push({ here: a.slice(x), there: b.slice(y) });
      }
    } else if (
      size <= MOST_SLACK &&
      a.isNegatedAt(gap.a) !== b.isNegatedAt(gap.b) &&
      a.claimAt(gap.a) === b.claimAt(gap.b)
    ) {
      const [before, after] = a.isChinese ? [0, 2] : lengthOf(gap.a) * lengthOf(gap.b) === 0 ? [1, 1] : [0, 0];
      sorted.negations.push({ here: a.quote(gap.a, before, after), there: b.quote(gap.b, before, after) });
    } else sorted.others.push(gap);
  }
  return sorted;
}

/** A name that is swapped for another, or any word that is swapped again and again, makes another subject. */
function changesSubject(a: Statement, b: Statement, gaps: readonly Gap[]): boolean {
  const swaps = gaps.filter((gap) => lengthOf(gap.a) > 0 && lengthOf(gap.b) > 0);
  const distinct = new Set(swaps.map((gap) => `${a.quote(gap.a, 0, 0)}\n${b.quote(gap.b, 0, 0)}`));
  return distinct.size < swaps.length || swaps.some((gap) => a.hasNameAt(gap.a) && b.hasNameAt(gap.b));
}

/**
 * The numbers, dates, times, versions, units and negations in which two plain texts about one subject differ.
 * With `strict`, the texts must be the same in all else.
 */
export function conflictsBetween(here: string, there: string, strict = false): Conflict[] {
  // The alignment breaks ties by the order of its texts, and both sides must see the same conflicts.
  if (here > there)
    return conflictsBetween(there, here, strict).map((conflict) => ({ here: conflict.there, there: conflict.here }));
  if (here.length + there.length > LONGEST_TEXT) return [];
  const [a, b] = [new Statement(here), new Statement(there)];
  const { quantities, negations, others } = sortGaps(a, b);
  if (strict ? others.length > 0 : changesSubject(a, b, others)) return [];
  // A sentence that is recast often gains or loses a negation and still says the same.
  const isRecast =
    others.reduce((sum, gap) => sum + Math.max(lengthOf(gap.a), lengthOf(gap.b)), 0) > MOST_SLACK ||
    negations.length > 1;
  const conflicts = new Map(
    [...quantities, ...(isRecast ? [] : negations)].map((conflict) => [
      `${conflict.here}\n${conflict.there}`,
      conflict,
    ]),
  );
  return conflicts.size <= MOST_CONFLICTS ? [...conflicts.values()] : [];
}
