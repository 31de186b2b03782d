/** Numbers as people write them: in digits, in Chinese numerals, or in English words. */
import type { Span } from './span';

export interface NumberMention extends Span {
  /** The same for every spelling of one number. A version, date or time keeps its parts. */
  value: string;
}

const CHINESE_DIGITS: Record<string, number | undefined> = {
  零: 0,
  〇: 0,
  一: 1,
  二: 2,
  两: 2,
  兩: 2,
  三: 3,
  四: 4,
  五: 5,
  六: 6,
  七: 7,
  八: 8,
  九: 9,
  壹: 1,
  贰: 2,
  叁: 3,
  肆: 4,
  伍: 5,
  陆: 6,
  柒: 7,
  捌: 8,
  玖: 9,
};
const SCALES: Record<string, number | undefined> = {
  十: 10,
  拾: 10,
  百: 100,
  佰: 100,
  千: 1e3,
  仟: 1e3,
  万: 1e4,
  萬: 1e4,
  亿: 1e8,
  億: 1e8,
  hundred: 100,
  thousand: 1e3,
  million: 1e6,
  billion: 1e9,
};
const SMALL_WORDS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS_WORDS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

const WORD = `(?:${[...SMALL_WORDS, ...TENS_WORDS].join('|')})\\b`;
const SCALE_WORD = '(?:hundred|thousand|million|billion)\\b';
const NUMBER = new RegExp(
  [
    `(?:(?<![\\w)）\\]-])[-−])?[\\d０-９]+(?:,\\d{3}(?!\\d))*(?:[.:][\\d０-９]+|[-/]\\d{1,2}[-/]\\d{1,4})*(?: ?[十百千]?[万萬亿億](?!分之)| ?[百千](?=[元块人名个件次台]|[^\\u4e00-\\u9fff]|$)| ${SCALE_WORD})?`,
    '半',
    '(?:[零〇一二两兩三四五六七八九十]|[壹贰叁肆伍陆柒捌玖](?=[拾佰仟万]))[零〇一二两兩三四五六七八九十百千万萬亿億壹贰叁肆伍陆柒捌玖拾佰仟]{0,20}(?:[点點][零〇一二三四五六七八九]+(?![十分]))?',
    `\\b${WORD}(?:[ -](?:${WORD}|${SCALE_WORD})){0,8}`,
  ].join('|'),
  'gi',
);

/** Adds up digits and scales such as 三百二十万, or "two hundred five". */
function sumOf(parts: readonly string[], digitOf: (part: string) => number): number {
  let [total, section, digit] = [0, 0, 0];
  const large = /^[a-z]/.test(parts[0]) ? 1e3 : 1e4;
  for (const part of parts) {
    const scale = SCALES[part];
    if (scale === undefined) digit += digitOf(part);
    else if (scale < large) [section, digit] = [section + (digit || 1) * scale, 0];
    else
      [total, section, digit] = [
        total < scale ? (total + section + digit) * scale : total + (section + digit) * scale,
        0,
        0,
      ];
  }
  return total + section + digit;
}

function valueOfChinese(text: string): string {
  const digitsOf = (numerals: string): string => Array.from(numerals, (numeral) => CHINESE_DIGITS[numeral]).join('');
  const [whole, fraction = ''] = text.split(/[点點]/);
  const parts = Array.from(whole);
  // A year is read digit by digit. 两千五 leaves out its last scale.
  const scaleBefore = SCALES[parts.at(-2) ?? ''] ?? 10;
  const unsaid = (CHINESE_DIGITS[parts[parts.length - 1]] ?? 0) * (scaleBefore / 10 - 1);
  const value = parts.some((part) => SCALES[part])
    ? sumOf(parts, (part) => CHINESE_DIGITS[part] ?? 0) + unsaid
    : digitsOf(whole);
  return String(Number(`${value}.${digitsOf(fraction)}`));
}

function valueOf(text: string): string {
  if (/^[a-z]/.test(text)) {
    return String(
      sumOf(text.split(/[ -]/), (word) =>
        TENS_WORDS.includes(word) ? TENS_WORDS.indexOf(word) * 10 + 20 : SMALL_WORDS.indexOf(word),
      ),
    );
  }
  if (!/\d/.test(text)) return text === '半' ? '0.5' : valueOfChinese(text);
  const [, digits, scale] = /^(.*\d) ?(.*)$/.exec(text.replaceAll(',', '').replace('−', '-')) ?? [];
  if (scale)
    return String(
      Number((Number(digits) * (SCALES[scale] ?? (SCALES[scale[0]] ?? 1) * (SCALES[scale[1]] ?? 1))).toPrecision(12)),
    );
  // 1.10 may be a version, so it is not 1.1. But 2.0 is 2, and 09:30 is 9:30.
  return digits
    .replace(/(?<![\d.])0+(?=\d)/g, '')
    .replace(/^(-?\d+)\.0+$/, '$1')
    .replaceAll('/', '-');
}

export function numbersIn(text: string): NumberMention[] {
  return Array.from(text.matchAll(NUMBER), ({ 0: found, index }) => ({
    start: index,
    end: index + found.length,
    value: valueOf(found.normalize('NFKC').toLowerCase()),
  }));
}
