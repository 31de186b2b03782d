/** The numbers of a text that state something, with their units of measure. */
import { momentsIn } from '../text/moments';
import { type NumberMention, numbersIn } from '../text/numbers';
import { anyOf } from '../text/patterns';
import { overlap, type Span } from '../text/span';
import {
  type Amount,
  areEqualWhenConverted,
  convert,
  mayBeOneUnit,
  UNIT_AFTER,
  UNIT_BEFORE,
  UNQUOTED_UNIT_AFTER,
} from '../text/units-of-measure';

export interface Quantity extends Span {
  /** The same for every spelling of the number. */
  value: string;
  /** As it is spelled. Empty if there is none. */
  unit: string;
  /** What is quoted where the numbers differ, if the number can be told without its unit. */
  shortQuote?: Span;
}

/** The characters on each side of a number that are read to tell what it is. */
const CONTEXT_BEFORE = 32;
const CONTEXT_AFTER = 16;

/** The next three patterns capture the unit. */
const PREFIX = new RegExp(`${anyOf('(?<![a-z])v', `(${UNIT_BEFORE})`)}$`, 'i');
/** The half of 一个半小时 and of 两年半 comes with the unit. In 2024年半年报 it begins another word. */
const SUFFIX = new RegExp(`^(?:个半|[ -])?(${UNIT_AFTER})(?:半(?![年个小天]))?`, 'i');
/** The shape of a unit's symbol that touches its number, such as px, V or GHz. 2PC and 4xx are names. */
const SYMBOL_SUFFIX = /^(?!xx)([A-Z]|[A-Z]{0,2}[a-z]{1,3}[A-Z]?|[km][A-Z][a-z])(?![\w-])/;
/** The bracket is that of "thirty (30) days". */
const UNQUOTED_SUFFIX = new RegExp(`^(?:[)）] ?${UNIT_AFTER}| ?${UNQUOTED_UNIT_AFTER})`, 'i');

/** Amounts that have no numeral. "A second" is left out, as it is mostly an ordinal. */
export const WORDED_AMOUNT = '\\b(?:once|twice|(?:half )?an? (?:minute|hour|day|week|month|year))\\b';
const WORDED_AMOUNTS = new RegExp(WORDED_AMOUNT, 'gi');
const RANGE_MARK = /^ ?(?:[-–—~～至到]|to) ?$/;

const ENGLISH_LABEL = anyOf(
  'listings?|figures?|fig\\.|tables?|chapters?|sections?|steps?|examples?',
  'appendix|annex|attachments?|equations?|eq\\.|pages?|lines?|parts?|items?|no\\.',
);
const CHINESE_LABEL = '示例|(?<!比)例|图|圖|表|步骤|步驟|附录|附件|公式|代码清单|列表|第';
const LABEL = anyOf(`\\b${ENGLISH_LABEL}`, CHINESE_LABEL, '[#§[]');
/** What may stand between a label and a number: the "3 and " of Figures 3 and 4, or the "10-" of Listing 10-3. */
const EARLIER_NUMBER = anyOf('[\\d.-]+(?:,| and| or| to|、| ?和| ?与) ?', '\\d+-');
/** What stands before a number that only points somewhere. */
const CROSS_REFERENCE = new RegExp(`${LABEL}\\s?${EARLIER_NUMBER}*$`, 'i');

const ENDS_IN_NAME = /[a-z_][-.]?$/i;
const STARTS_WITH_NAME = /^[a-z_]/i;
/** After a Latin word, a Chinese unit shows that the space was left out: App30天. But int64 位 is a name. */
const CHINESE_UNIT = /^(?!位|字节)[\p{sc=Han}%]/u;
/** 第一次 and 第 3 位 count, and state no amount. */
const ORDINAL = /第 ?$/;
/** As in Figure 3b. */
const LETTER_OF_PART = /^[a-z]$/i;
const STARTS_TEXT = /^[（(]?$/;
const ENDS_IN_BRACKET = / ?[（(]$/;
const ENDS_IN_CLAUSE_BREAK = /(?:^|[:：;；。（(]\s?)$/;
const STARTS_WITH_LIST_MARK = /^[)）]|^[.、](?!\d)/;
const IDIOM = /^(?:一|半|one|十(?=分)|千万|万一)/i;
/** An IP address, or a pair such as 8080:80 that is too large for a time. */
const NETWORK_ADDRESS = /^\d+(?:\.\d+){3}|^\d{3,}:/;
const DECIMAL = /^-?\d+(?:\.\d+)?$/;

/** A number with what stands around it. */
interface NumberInContext extends NumberMention {
  spelling: string;
  before: string;
  after: string;
  /** The unit or the v of a version that touches the number, as it is written. Empty if there is none. */
  prefix: string;
  suffix: string;
  unquotedSuffix: string;
  unit: string;
}

function withContext({ start, end, value }: NumberMention, text: string): NumberInContext {
  const before = text.slice(Math.max(start - CONTEXT_BEFORE, 0), start);
  const after = text.slice(end, end + CONTEXT_AFTER);
  const prefix = PREFIX.exec(before);
  const suffix = SUFFIX.exec(after) ?? SYMBOL_SUFFIX.exec(after);
  const unquotedSuffix = suffix ? '' : (UNQUOTED_SUFFIX.exec(after)?.[0] ?? '');
  return {
    start,
    end,
    spelling: text.slice(start, end),
    value,
    before,
    after,
    prefix: prefix?.[0] ?? '',
    suffix: suffix?.[0] ?? '',
    unquotedSuffix,
    unit: suffix?.[1] ?? prefix?.[1] ?? unquotedSuffix.replace(/^[)） ]+/, ''),
  };
}

/** Such as utf8 or 2PC. */
function isPartOfName({ before, after, prefix, suffix }: NumberInContext): boolean {
  const endsName = !prefix && ENDS_IN_NAME.test(before) && !CHINESE_UNIT.test(suffix);
  return endsName || (!suffix && STARTS_WITH_NAME.test(after));
}

function looksLikeListNumber({ before, after }: NumberInContext): boolean {
  return STARTS_WITH_LIST_MARK.test(after) && ENDS_IN_CLAUSE_BREAK.test(before);
}

/** A list starts the text, or counts on. The 30 of "Days allowed: 30." and of "thirty (30)" does neither. */
function isListNumber(number: NumberInContext, all: readonly NumberInContext[]): boolean {
  if (!looksLikeListNumber(number)) return false;
  if (STARTS_TEXT.test(number.before)) return true;
  const value = Number(number.value);
  if (all.some((other) => Math.abs(Number(other.value) - value) === 1 && looksLikeListNumber(other))) return true;
  // One digit in brackets marks a note or an equation, unless it repeats a word.
  const wordBefore = number.before.replace(ENDS_IN_BRACKET, '');
  const repeatsWord = all.some((other) => other.value === number.value && wordBefore.endsWith(other.spelling));
  return number.spelling.length === 1 && ENDS_IN_BRACKET.test(number.before) && !repeatsWord;
}

/** With a unit, a number is an amount whatever stands before it: "the page 30 days ahead". */
function isCrossReference({ before, suffix }: NumberInContext): boolean {
  const isAmount = suffix !== '' && !LETTER_OF_PART.test(suffix);
  return CROSS_REFERENCE.test(before) && (!isAmount || ORDINAL.test(before));
}

/** Whether a number of a text is that of a figure, a section or the like. */
export function pointsElsewhere(number: Span, text: string): boolean {
  return isCrossReference(withContext({ ...number, value: text.slice(number.start, number.end) }, text));
}

/** "One" and 一 are articles, and 十分 means "very", unless they have a unit. */
function isIdiom({ spelling, value, after, unit }: NumberInContext): boolean {
  if (unit || !IDIOM.test(spelling + after.charAt(0))) return false;
  return value === '1' || value === '0.5' || after.startsWith('分');
}

/** The 半 of 一个半 is counted with the number before it. */
function isTrailingHalf({ spelling, before }: NumberInContext): boolean {
  return spelling === '半' && before.endsWith('个');
}

function statesNothing(number: NumberInContext, all: readonly NumberInContext[]): boolean {
  return (
    isTrailingHalf(number) ||
    NETWORK_ADDRESS.test(number.value) ||
    isPartOfName(number) ||
    isListNumber(number, all) ||
    isIdiom(number) ||
    isCrossReference(number)
  );
}

/** With a unit, 1.50 is no version, and so is the same as 1.5. */
function amountOf({ value, unit, suffix }: NumberInContext): string {
  if (!unit || !DECIMAL.test(value)) return value;
  const half = suffix.includes('半') ? 0.5 : 0;
  return String(Number(value) + half);
}

function quantityOf(number: NumberInContext): Quantity {
  const quoted = { start: number.start - number.prefix.length, end: number.end + number.suffix.length };
  const needsUnit = number.unquotedSuffix !== '' && isIdiom({ ...number, unit: '' });
  return {
    start: quoted.start,
    end: quoted.end + number.unquotedSuffix.length,
    value: amountOf(number),
    unit: number.unit,
    shortQuote: needsUnit ? undefined : quoted,
  };
}

function wordedAmountsIn(text: string): Quantity[] {
  return Array.from(text.matchAll(WORDED_AMOUNTS), ({ 0: spelling, index }) => {
    const words = spelling.toLowerCase().split(' ');
    const value = { twice: '2', half: '0.5' }[words[0]] ?? '1';
    const unit = words.length > 1 ? words[words.length - 1] : 'time';
    return { start: index, end: index + spelling.length, value, unit };
  });
}

export function isRange(low: Quantity, high: Quantity, text: string): boolean {
  return RANGE_MARK.test(text.slice(low.end, high.start));
}

/** The amounts, dates, times and versions of a plain text, in order. */
export function quantitiesIn(text: string): Quantity[] {
  const moments = momentsIn(text).map((moment) => ({ ...moment, unit: '', shortQuote: moment }));
  const numbers = numbersIn(text)
    .filter((mention) => !moments.some((moment) => overlap(moment, mention)))
    .map((mention) => withContext(mention, text));
  const amounts = numbers.filter((number) => !statesNothing(number, numbers)).map(quantityOf);
  const quantities = [...amounts, ...moments, ...wordedAmountsIn(text)].sort((a, b) => a.start - b.start);
  // The 3 of "3-5 weeks" is in weeks too.
  return quantities.map((quantity, i) => {
    const next = quantities.at(i + 1);
    return next && !quantity.unit && isRange(quantity, next, text) ? { ...quantity, unit: next.unit } : quantity;
  });
}

/** Version 6.3 takes in 6.3.0, and 6 takes in 6.0.1. */
function takesIn(version: string, longerVersion: string): boolean {
  return longerVersion.startsWith(version.includes('.') ? `${version}.` : `${version}.0.`);
}

export function valuesAgree(a: string, b: string): boolean {
  return a === b || takesIn(a, b) || takesIn(b, a);
}

export function isLaterVersion(version: string, other: string): boolean {
  const otherNumbers = other.split('.').map(Number);
  const leads = version.split('.').map((number, i) => Number(number) - (otherNumbers.at(i) ?? 0));
  return (leads.find((lead) => lead !== 0) ?? 0) > 0;
}

function asAmount({ value, unit }: Quantity): Amount {
  return { number: Number(value), unit };
}

export function quantitiesAgree(a: Quantity, b: Quantity): boolean {
  if (valuesAgree(a.value, b.value) && mayBeOneUnit(a.unit, b.unit)) return true;
  return areEqualWhenConverted(asAmount(a), asAmount(b));
}

/** Whether an amount is known to lie outside a range. */
export function liesOutside(quantity: Quantity, low: Quantity, high: Quantity): boolean {
  const amount = asAmount(quantity);
  const isBelow = (convert(amount, low.unit) ?? NaN) < Number(low.value);
  const isAbove = (convert(amount, high.unit) ?? NaN) > Number(high.value);
  return isBelow || isAbove;
}
