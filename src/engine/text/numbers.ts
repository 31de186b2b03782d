/** Numbers as people write them: in digits, in Chinese numerals, or in English words. */
import {
  FINANCIAL_DIGITS,
  SMALL_NUMBER_WORDS,
  TENS_WORDS,
  valueOfChinese,
  valueOfEnglish,
  valueOfScale,
} from './numerals';
import { anyOf } from './patterns';
import type { Span } from './span';

export interface NumberMention extends Span {
  /** The same for every spelling of one number. A version, date or time keeps its parts. */
  value: string;
}

const NUMBER_WORD = `${anyOf(...SMALL_NUMBER_WORDS, ...TENS_WORDS)}\\b`;
const SCALE_WORD = '(?:hundred|thousand|million|billion)\\b';
const IN_ENGLISH = `\\b${NUMBER_WORD}(?:[ -]${anyOf(NUMBER_WORD, SCALE_WORD)}){0,8}`;

/** After a word or a bracket, a dash is a hyphen. */
const MINUS_SIGN = '(?<![\\w)）\\]-])[-−]';
const DIGITS = '[\\d０-９]+';
const THOUSANDS_GROUP = ',\\d{3}(?!\\d)';
/** A fraction, or the next part of a version, a time or a date. */
const FURTHER_PART = anyOf(`[.:]${DIGITS}`, '[-/]\\d{1,2}[-/]\\d{1,4}');
/** 万分之 is a unit, like percent. */
const LARGE_CHINESE_SCALE = ' ?[十百千]?[万萬亿億](?!分之)';
/** Before other Han characters, 百 and 千 begin a unit, such as 千克 or 千伏. */
const SMALL_CHINESE_SCALE = ' ?[百千](?=[元块人名个件次台]|[^\\u4e00-\\u9fff]|$)';
const SCALE = anyOf(LARGE_CHINESE_SCALE, SMALL_CHINESE_SCALE, ` ${SCALE_WORD}`);
const IN_DIGITS = `(?:${MINUS_SIGN})?${DIGITS}(?:${THOUSANDS_GROUP})*${FURTHER_PART}*${SCALE}?`;

/** Without a scale after it, a financial digit is part of a word, such as 大陆. */
const FIRST_NUMERAL = anyOf('[零〇一二两兩三四五六七八九十]', `[${FINANCIAL_DIGITS}](?=[拾佰仟万])`);
const LATER_NUMERAL = `[零〇一二两兩三四五六七八九十百千万萬亿億${FINANCIAL_DIGITS}拾佰仟]`;
/** 三点五十 and 三点五分 are times of day. */
const CHINESE_FRACTION = '[点點][零〇一二三四五六七八九]+(?![十分])';
const IN_CHINESE = `${FIRST_NUMERAL}${LATER_NUMERAL}{0,20}(?:${CHINESE_FRACTION})?`;

const HALF = '半';
const NUMBER = new RegExp(anyOf(IN_DIGITS, HALF, IN_CHINESE, IN_ENGLISH), 'gi');

const DIGITS_AND_SCALE = /^(.*\d) ?(.*)$/;
const LEADING_ZEROS = /(?<![\d.])0+(?=\d)/g;
const ZERO_FRACTION = /^(-?\d+)\.0+$/;
/** Rounding to this many digits drops the error of multiplying a binary fraction by a scale. */
const SIGNIFICANT_DIGITS = 12;

function valueOfDigits(text: string): string {
  const plain = text.replaceAll(',', '').replace('−', '-');
  const [, digits, scale] = DIGITS_AND_SCALE.exec(plain) ?? [];
  if (scale) {
    const scaled = Number(digits) * valueOfScale(scale);
    return String(Number(scaled.toPrecision(SIGNIFICANT_DIGITS)));
  }
  // 1.10 may be a version, so it is not 1.1. But 2.0 is 2, and 09:30 is 9:30.
  return digits.replace(LEADING_ZEROS, '').replace(ZERO_FRACTION, '$1').replaceAll('/', '-');
}

function valueOf(spelling: string): string {
  const text = spelling.normalize('NFKC').toLowerCase();
  if (/^[a-z]/.test(text)) return String(valueOfEnglish(text));
  if (/\d/.test(text)) return valueOfDigits(text);
  return text === HALF ? '0.5' : String(valueOfChinese(text));
}

export function numbersIn(text: string): NumberMention[] {
  return Array.from(text.matchAll(NUMBER), ({ 0: spelling, index }) => ({
    start: index,
    end: index + spelling.length,
    value: valueOf(spelling),
  }));
}
