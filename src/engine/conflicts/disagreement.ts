/** What two texts say differently, wherever they stand. */
import { proseOf } from '../formats/format';
import { type Gap, gapsBetween } from '../matching/gaps';
import { anyOf } from '../text/patterns';
import { lengthOf, type Span } from '../text/span';
import { type Literal, literalsIn } from './literals';
import { areOpposites } from './opposites';
import { isRange, liesOutside, quantitiesAgree, type Quantity, valuesAgree } from './quantities';
import { type Excerpt, spanInSource } from './side';
import { Statement } from './statement';

/** Units that may differ beside a fact, on one side, before it is another statement. */
export const MOST_SLACK = 3;
/** The units that a quantity is allowed to take: 三十天 takes three. */
const UNITS_PER_QUANTITY = 3;
/** Two texts with more characters than this between them are documents, not statements. */
const LONGEST_PAIR = 20_000;
/** More differing facts than this make two sets of data, not two versions of one. */
const MOST_FACTS = 3;

/** What opens a clause that says when something holds, and does not say that it does. */
const CONDITION = new RegExp(
  anyOf('\\b(?:if|when|unless|whether|once|while)\\b', '^\\W*to\\b', '如果|若|如需|假如|当(?!前)|^\\W?要|是否'),
  'i',
);

/** What one of the texts says. */
export interface Fact {
  quote: string;
  /** In the source. */
  span: Span;
  /** The part of its sentence that stands before it. */
  opening: string;
  quantities: Quantity[];
}

export interface FactPair {
  kind: 'quantity' | 'negation' | 'opposite' | 'literal';
  a: Fact;
  b: Fact;
}

export interface Disagreement {
  /** Never empty. */
  facts: FactPair[];
  /** The other words in which the texts differ. One of each pair may be empty. */
  otherWords: { a: string; b: string }[];
}

/** An excerpt as it is read. */
class Reading extends Statement {
  constructor(readonly excerpt: Excerpt) {
    super(proseOf(excerpt.source, excerpt.format));
  }

  factAt(offsets: Span, quantities: Quantity[] = [], quoted = offsets): Fact {
    const span = spanInSource(this.excerpt, this.text, offsets, this.units);
    return { quote: this.textAt(quoted), span, opening: this.sentenceBefore(offsets.start), quantities };
  }

  /** The command, path or value that holds some units. */
  literalAt(units: Span): Literal | undefined {
    const literals = literalsIn(this.excerpt.source);
    if (literals.length === 0) return undefined;
    const { start, end } = spanInSource(this.excerpt, this.text, this.spanOf(units), this.units);
    return literals.find((literal) => literal.start <= start && end <= literal.end);
  }

  isInCondition(units: Span): boolean {
    return CONDITION.test(this.clauseBefore(this.spanOf(units).start));
  }
}

const readings = new WeakMap<Excerpt, Reading>();

function readingOf(excerpt: Excerpt): Reading {
  const reading = readings.get(excerpt) ?? new Reading(excerpt);
  readings.set(excerpt, reading);
  return reading;
}

function sizeOf(gap: Gap): number {
  return Math.max(lengthOf(gap.a), lengthOf(gap.b));
}

/** Whether a gap has units on both sides, unlike an insertion. */
function isSwap(gap: Gap): boolean {
  return lengthOf(gap.a) > 0 && lengthOf(gap.b) > 0;
}

/** "Thirty (30)" states one number. */
function withoutEchoes(quantities: readonly Quantity[]): Quantity[] {
  const isEcho = ({ value, start }: Quantity, i: number): boolean =>
    i > 0 && quantities[i - 1].value === value && start - quantities[i - 1].end <= ' ('.length;
  return quantities.filter((quantity, i) => !isEcho(quantity, i));
}

function wholeOf(quantities: readonly Quantity[]): Span {
  return { start: quantities[0].start, end: quantities[quantities.length - 1].end };
}

/** Whether some quantities are a range, and others one amount outside it. */
function rangeExcludes(range: readonly Quantity[], text: string, others: readonly Quantity[]): boolean {
  if (range.length !== 2 || others.length !== 1) return false;
  const [low, high] = range;
  return isRange(low, high, text) && liesOutside(others[0], low, high);
}

/** Sorts the gaps between two texts into facts and other words. */
class Comparison {
  readonly #facts: FactPair[] = [];
  readonly #others: Gap[] = [];

  constructor(
    readonly a: Reading,
    readonly b: Reading,
  ) {
    for (const gap of gapsBetween(a.units.hashes, b.units.hashes)) {
      const facts = this.#quantitiesIn(gap) ?? this.#negationIn(gap);
      if (facts) this.#facts.push(...facts);
      else this.#others.push(gap);
    }
  }

  disagreement(): Disagreement | undefined {
    const { a, b } = this;
    if (this.#facts.length === 0) return this.#disagreementOfWords();
    if (this.#changesSubject(this.#others)) return undefined;

    const quantities = this.#facts.filter(({ kind }) => kind === 'quantity');
    const negations = this.#facts.filter(({ kind }) => kind === 'negation');
    // A sentence that is recast often gains or loses a negation and still says the same.
    const isRecast = this.#others.reduce((sum, gap) => sum + sizeOf(gap), 0) > MOST_SLACK || negations.length > 1;
    const facts = withoutRepeats(isRecast ? quantities : [...quantities, ...negations]);
    if (facts.length === 0 || facts.length > MOST_FACTS) return undefined;
    return { facts, otherWords: this.#others.map((gap) => ({ a: a.quote(gap.a), b: b.quote(gap.b) })) };
  }

  /** Opposites and literals vary freely between look-alike texts, so they count only as the sole difference. */
  #disagreementOfWords(): Disagreement | undefined {
    const facts: FactPair[] = [];
    for (const gap of this.#others) {
      const isCondition = this.a.isInCondition(gap.a) || this.b.isInCondition(gap.b);
      const fact = isCondition ? undefined : (this.#oppositesIn(gap) ?? this.#literalsIn(gap));
      if (!fact) return undefined;
      facts.push(fact);
    }
    const places = new Set(facts.map((fact) => fact.a.span.start));
    return places.size === 1 ? { facts: facts.slice(0, 1), otherWords: [] } : undefined;
  }

  /** The facts, if any, in a gap that holds quantities and little else. Nothing for any other gap. */
  #quantitiesIn(gap: Gap): FactPair[] | undefined {
    const { a, b } = this;
    const inA = withoutEchoes(a.quantitiesAt(gap.a));
    if (inA.length === 0) return undefined;
    const inB = withoutEchoes(b.quantitiesAt(gap.b));
    if (sizeOf(gap) > inA.length * UNITS_PER_QUANTITY + MOST_SLACK) return undefined;
    if (inA.length === inB.length) return inA.flatMap((quantity, i) => this.#compareQuantities(quantity, inB[i]));
    if (!rangeExcludes(inA, a.text, inB) && !rangeExcludes(inB, b.text, inA)) return undefined;
    return [{ kind: 'quantity', a: a.factAt(wholeOf(inA), inA), b: b.factAt(wholeOf(inB), inB) }];
  }

  #compareQuantities(inA: Quantity, inB: Quantity): FactPair[] {
    const { a, b } = this;
    if (quantitiesAgree(inA, inB)) return [];
    const hasOnlyMoved = a.countOf(inA) <= b.countOf(inA) || b.countOf(inB) <= a.countOf(inB);
    if (hasOnlyMoved) return [];
    const isQuotedShort = inA.shortQuote && inB.shortQuote && !valuesAgree(inA.value, inB.value);
    const factOf = (reading: Reading, quantity: Quantity): Fact =>
      reading.factAt(quantity, [quantity], isQuotedShort ? quantity.shortQuote : quantity);
    return [{ kind: 'quantity', a: factOf(a, inA), b: factOf(b, inB) }];
  }

  /** A fact, if one side of a gap denies just what the other says. */
  #negationIn(gap: Gap): FactPair[] | undefined {
    const { a, b } = this;
    if (sizeOf(gap) > MOST_SLACK || a.isNegatedAt(gap.a) === b.isNegatedAt(gap.b)) return undefined;
    if (a.gistAt(gap.a) !== b.gistAt(gap.b)) return undefined;
    const context = contextOfNegation(a, gap);
    return [{ kind: 'negation', a: a.factAt(a.spanOf(gap.a, context)), b: b.factAt(b.spanOf(gap.b, context)) }];
  }

  #oppositesIn(gap: Gap): FactPair | undefined {
    const inA = this.a.poleAt(gap.a);
    const inB = this.b.poleAt(gap.b);
    if (!inA || !inB || !areOpposites(inA, inB)) return undefined;
    return { kind: 'opposite', a: this.a.factAt(this.a.spanOf(inA)), b: this.b.factAt(this.b.spanOf(inB)) };
  }

  #literalsIn(gap: Gap): FactPair | undefined {
    if (!isSwap(gap)) return undefined;
    const inA = this.a.literalAt(gap.a);
    const inB = this.b.literalAt(gap.b);
    if (!inA || !inB) return undefined;
    const factOf = (reading: Reading, { text, start, end }: Literal, units: Span): Fact => ({
      ...reading.factAt(reading.spanOf(units)),
      quote: text,
      span: { start, end },
    });
    return { kind: 'literal', a: factOf(this.a, inA, gap.a), b: factOf(this.b, inB, gap.b) };
  }

  /** Whether the texts swap a name, swap one word again and again, or speak of opposite cases. */
  #changesSubject(gaps: readonly Gap[]): boolean {
    const { a, b } = this;
    const swaps = gaps.filter(isSwap);
    const distinct = new Set(swaps.map((gap) => `${a.quote(gap.a)}\n${b.quote(gap.b)}`));
    if (distinct.size < swaps.length) return true;
    return swaps.some((gap) => (a.hasNameAt(gap.a) && b.hasNameAt(gap.b)) || this.#areOppositeCases(gap));
  }

  /** Such as a minimum and a maximum, or "if it is enabled" and "if it is disabled". */
  #areOppositeCases(gap: Gap): boolean {
    if (!this.#oppositesIn(gap)) return false;
    return this.a.poleAt(gap.a)?.isBound === true || this.a.isInCondition(gap.a);
  }
}

/** The units to quote around a negation, so that both quotes can be read: 无法撤销, or "is not undone". */
function contextOfNegation(statement: Statement, gap: Gap): { before: number; after: number } {
  if (statement.isChinese) return { before: 0, after: 2 };
  return isSwap(gap) ? { before: 0, after: 0 } : { before: 1, after: 1 };
}

function withoutRepeats(facts: readonly FactPair[]): FactPair[] {
  const isFirst = ({ a, b }: FactPair, i: number): boolean =>
    facts.findIndex((other) => other.a.quote === a.quote && other.b.quote === b.quote) === i;
  return facts.filter(isFirst);
}

/** The same disagreement, seen from its other side. */
export function reversed({ facts, otherWords }: Disagreement): Disagreement {
  return {
    facts: facts.map(({ kind, a, b }) => ({ kind, a: b, b: a })),
    otherWords: otherWords.map(({ a, b }) => ({ a: b, b: a })),
  };
}

/** Nothing if the texts agree, or if their own words show that they speak of two things. */
export function disagreementOf(a: Excerpt, b: Excerpt): Disagreement | undefined {
  if (a.source.length + b.source.length > LONGEST_PAIR) return undefined;
  const inA = readingOf(a);
  const inB = readingOf(b);
  // The alignment breaks ties by the order of its texts, and both sides must see the same facts.
  if (inA.text <= inB.text) return new Comparison(inA, inB).disagreement();
  const seenFromB = new Comparison(inB, inA).disagreement();
  return seenFromB && reversed(seenFromB);
}
