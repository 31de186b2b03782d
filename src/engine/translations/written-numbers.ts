/** Numbers in digits, read so that no language's way of writing them makes a difference. */
import { quantitiesAgree, quantitiesIn, valuesAgree } from '../conflicts/quantities';
import { anyOf, sequence } from '../formats/patterns';
import { numbersIn } from '../text/numbers';
import type { Span } from '../text/span';

export interface WrittenNumber extends Span {
  digits: string;
}

const NOT_IN_NAME = anyOf(/(?<![\w.,:/#&%-])/, /(?<=\bv)/, /(?<=\D,|\W:)/);
const FURTHER_DIGITS = anyOf(/[.,:/-]\d+/, /[ '’\u00a0\u202f]\d{3}(?!\d)/);
const NUMBER = new RegExp(sequence(NOT_IN_NAME, `\\d+${FURTHER_DIGITS}*`), 'gi');
const WHOLE_NUMBER = /^[1-9]\d*(?:\D\d{3})*$/;
const DATE_OR_TIME = /[:/-]/;
/** Minutes in an hour, hours in a day, days in a week, months in a year, seconds in an hour, and binary prefixes. */
const UNIT_RATIOS = [60, 24, 7, 12, 3600, 1024];
/** Between the clock of 12 hours and that of 24. */
const HALF_DAY = 12;
const CLOCK_SUFFIX = /^ ?[ap]\.?m\b/i;
const DECADE_SUFFIX = /^(?:['’]?s\b| ?年代)/;
const FIRST_YEAR_OF_DECADE = /^(?:1\d|20)(?<withoutCentury>\d0)$/;
/** In characters. */
const LONGEST_UNIT = 14;

/** Dates and times are left out, since their parts come in many orders. */
export function writtenNumbersIn(text: string): WrittenNumber[] {
  const matches = [...text.matchAll(NUMBER)].filter(([digits]) => !DATE_OR_TIME.test(digits));
  return matches.map(({ 0: digits, index }) => ({ digits, start: index, end: index + digits.length }));
}

/** The same for 1,5 and 1.5, for 1.000 and 1000, and for 1.5 million and 150万. */
function significantDigits(digits: string): string {
  return digits.replace(/\D/g, '').replace(/^0+|0+$/g, '');
}

function isTenfold(larger: string, smaller: string): boolean {
  const areWhole = WHOLE_NUMBER.test(larger) && WHOLE_NUMBER.test(smaller);
  return areWhole && larger.replace(/\D/g, '') === `${smaller.replace(/\D/g, '')}0`;
}

/** A scale, a percentage or a smaller unit moves the point by two places or more. One place is a slip. */
function mayBeOneNumber(a: string, b: string): boolean {
  if (valuesAgree(a, b)) return true;
  return significantDigits(a) === significantDigits(b) && !isTenfold(a, b) && !isTenfold(b, a);
}

/** Whether a text has a number anywhere: in digits, as a part of a date or a name, or spelled out. */
export function mentions(text: string, { digits }: WrittenNumber): boolean {
  const values = [
    ...writtenNumbersIn(text).map((number) => number.digits),
    ...numbersIn(text).map(({ value }) => value),
    ...(text.match(/\d+(?:\.\d+)*/g) ?? []),
  ];
  return values.some((value) => mayBeOneNumber(value, digits));
}

function withUnit(text: string, { start, end }: Span): string {
  return text.slice(start, end + LONGEST_UNIT);
}

/** As 90 is for 1990. */
function isShortForDecade(short: number, year: number): boolean {
  const decade = FIRST_YEAR_OF_DECADE.exec(String(year))?.groups;
  return decade !== undefined && Number(decade.withoutCentury) === short;
}

/** Whether two numbers may be one amount in two units. Those of most languages are unknown, so the ratio must tell. */
export function mayBeConverted(a: WrittenNumber, textA: string, b: WrittenNumber, textB: string): boolean {
  const low = Math.min(Number(a.digits), Number(b.digits));
  const high = Math.max(Number(a.digits), Number(b.digits));
  const eitherHas = (suffix: RegExp): boolean => suffix.test(textA.slice(a.end)) || suffix.test(textB.slice(b.end));
  if (eitherHas(DECADE_SUFFIX) && isShortForDecade(low, high)) return true;
  const quantityA = quantitiesIn(withUnit(textA, a)).at(0);
  const quantityB = quantitiesIn(withUnit(textB, b)).at(0);
  if (quantityA?.unit && quantityB?.unit) return quantitiesAgree(quantityA, quantityB);
  if (eitherHas(CLOCK_SUFFIX)) return high - low === HALF_DAY;
  const hasUnit = [quantityA, quantityB].some((quantity) => quantity?.unit);
  return hasUnit && UNIT_RATIOS.includes(high / low);
}
