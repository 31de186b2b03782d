/** The amounts in which a paragraph differs from its paraphrase or translation, which has no words to align. */
import type { Disagreement, Fact, FactPair } from '../conflicts/disagreement';
import { areOpposites, type Pole, poleAround } from '../conflicts/opposites';
import { quantitiesAgree, quantitiesIn, type Quantity } from '../conflicts/quantities';
import { excerptOf, spanInSource } from '../conflicts/side';
import { type Paragraph, type Place, placeOfUnits } from '../index/document';
import { anyOf } from '../text/patterns';
import { overlap, type Span } from '../text/span';
import { readUnits } from '../text/unit-reader';
import { convert, mayBeOneUnit } from '../text/units-of-measure';
import { conflictInProse } from './prose-values';
import { mentions } from './written-numbers';

/** More differing facts than this make two sets of data, not two versions of one. */
const MOST_FACTS = 2;
/** A writer who rounds an amount, or puts it in another unit, stays within this factor of it. */
const ROUNDING_FACTOR = 1.25;

const ENGLISH_HEDGE = 'about|around|approximately|roughly|nearly|almost|some|over|under|(?:more|less|fewer) than';
const CHINESE_HEDGE = '[约近逾~]|大概|超过|不到|不足';
const HEDGE_BEFORE = new RegExp(`${anyOf(`\\b(?:${ENGLISH_HEDGE})`, CHINESE_HEDGE)}\\s?$`, 'i');
const HEDGE_AFTER = /^\s?(?:[多余]|左右|上下|or so)/;
/** Such as `max_size`, `log.level`, TiKV or S3. */
const TECHNICAL_NAME = /\b(?:[a-z\d]+(?:[_.][a-z\d]*[a-z][a-z\d]*)+|\w*[a-zA-Z][A-Z]\w*|[a-zA-Z]+\d\w*)\b/g;
const CODE_SPAN = /(?<=`)[a-z-][\w.-]+(?=`)/gi;

/** A sentence of one text, with the paragraph that it stands in. */
class Sentence {
  readonly place: Place;
  readonly text: string;
  readonly quantities: Quantity[];
  readonly poles: Pole[];

  constructor(
    readonly paragraph: Reading,
    units: Span,
  ) {
    this.place = placeOfUnits(paragraph.place, units);
    const { starts, ends, hashes } = readUnits(paragraph.text);
    const offsets = { start: starts[units.start], end: ends[units.end - 1] };
    this.text = paragraph.text.slice(offsets.start, offsets.end);
    this.quantities = paragraph.quantities.filter((quantity) => overlap(quantity, offsets));
    this.poles = [];
    for (let start = units.start; start < units.end; start++) {
      const pole = poleAround(hashes, { start, end: start + 1 });
      if (pole) this.poles.push(pole);
    }
  }

  factOf(quantity: Quantity): Fact {
    const { place, text } = this.paragraph;
    return {
      quote: text.slice(quantity.start, quantity.end),
      span: spanInSource(excerptOf(place), text, quantity),
      opening: text.slice(text.indexOf(this.text), quantity.start),
      quantities: [quantity],
    };
  }
}

class Reading {
  readonly text: string;
  readonly quantities: Quantity[];

  constructor(readonly place: Paragraph) {
    this.text = place.document.prose(place);
    this.quantities = quantitiesIn(this.text);
  }

  /** Whether it has an amount anywhere, in any spelling. */
  states(quantity: Quantity): boolean {
    if (this.quantities.some((own) => quantitiesAgree(own, quantity))) return true;
    return mentions(this.text, { ...quantity, digits: quantity.value });
  }

  isHedged({ start, end }: Quantity): boolean {
    return HEDGE_BEFORE.test(this.text.slice(0, start)) || HEDGE_AFTER.test(this.text.slice(end));
  }
}

/** How many times one amount holds another. Nothing if the two measure different things. */
function ratioOf(a: Quantity, b: Quantity): number | undefined {
  const converted = convert({ number: Number(a.value), unit: a.unit }, b.unit);
  return converted === undefined ? undefined : converted / Number(b.value);
}

function haveOneDimension(a: Quantity, b: Quantity): boolean {
  return a.unit !== '' && b.unit !== '' && ratioOf(a, b) !== undefined;
}

function mayBeRounded(inA: Quantity, a: Reading, inB: Quantity, b: Reading): boolean {
  const ratio = ratioOf(inA, inB) ?? NaN;
  const areClose = Math.max(ratio, 1 / ratio) <= ROUNDING_FACTOR;
  return areClose && (!mayBeOneUnit(inA.unit, inB.unit) || a.isHedged(inA) || b.isHedged(inB));
}

function namesSomethingElse({ text, place }: Sentence, other: Reading): boolean {
  const names = [...(text.match(TECHNICAL_NAME) ?? []), ...(place.document.source(place).match(CODE_SPAN) ?? [])];
  const otherText = other.text.toLowerCase();
  return names.some((name) => !otherText.includes(name.toLowerCase()));
}

/** Such as a minimum and a maximum, or what holds if something is enabled and if it is disabled. */
function areOppositeCases(a: Sentence, b: Sentence): boolean {
  const isOnlyOpposed = (pole: Pole): boolean => {
    const ofSamePair = b.poles.filter(({ pair }) => pair === pole.pair);
    return ofSamePair.length > 0 && ofSamePair.every((other) => areOpposites(pole, other));
  };
  return a.poles.some(isOnlyOpposed);
}

function speakOfTwoThings(a: Sentence, b: Sentence): boolean {
  if (namesSomethingElse(a, b.paragraph) || namesSomethingElse(b, a.paragraph)) return true;
  return areOppositeCases(a, b) || areOppositeCases(b, a);
}

/** The amounts that take each other's place. With a further one of their dimension, that cannot be told. */
function swappedQuantities(a: Sentence, b: Sentence): { inA: Quantity; inB: Quantity }[] {
  const lost = a.quantities.filter((quantity) => !b.paragraph.states(quantity));
  const gained = b.quantities.filter((quantity) => !a.paragraph.states(quantity));
  const swaps = lost.flatMap((inA) => {
    const like = (quantities: Quantity[]): Quantity[] => quantities.filter((other) => haveOneDimension(inA, other));
    const isSwap = like(lost).length === 1 && like(gained).length === 1;
    return isSwap && like(a.quantities).length === like(b.quantities).length ? { inA, inB: like(gained)[0] } : [];
  });
  if (swaps.length > 0 || lost.length !== 1 || gained.length !== 1) return swaps;
  // A number with no known unit has no dimension, so it is held to the stricter rule for translated pages.
  const [inA] = lost;
  const [inB] = gained;
  const lacksUnit = inA.unit === '' && inB.unit === '';
  return lacksUnit && conflictInProse(a.place, b.place) ? [{ inA, inB }] : [];
}

function factsBetween(a: Sentence, b: Sentence): FactPair[] {
  const swaps = swappedQuantities(a, b).filter(({ inA, inB }) => !mayBeRounded(inA, a.paragraph, inB, b.paragraph));
  if (swaps.length === 0 || speakOfTwoThings(a, b)) return [];
  return swaps.map(({ inA, inB }) => ({ kind: 'quantity', a: a.factOf(inA), b: b.factOf(inB) }));
}

function countLacking({ quantities }: Reading, other: Reading): number {
  return quantities.filter((quantity) => !other.states(quantity)).length;
}

/** `sentences` are those that correspond, in units. Nothing if they agree, or speak of two things. */
export function restatedDisagreement(
  a: Paragraph,
  b: Paragraph,
  sentences: readonly { a: Span; b: Span }[],
): Disagreement | undefined {
  const inA = new Reading(a);
  if (inA.quantities.length === 0) return undefined;
  const inB = new Reading(b);
  if (inB.quantities.length === 0) return undefined;
  if (countLacking(inA, inB) > MOST_FACTS && countLacking(inB, inA) > MOST_FACTS) return undefined;
  const facts = sentences.flatMap((pair) => factsBetween(new Sentence(inA, pair.a), new Sentence(inB, pair.b)));
  return facts.length > 0 ? { facts, otherWords: [] } : undefined;
}
