/** Writes the numbers of numbered headings. */

export type Numerals = 'arabic' | 'chinese' | 'upperRoman' | 'lowerRoman' | 'upperLetter' | 'lowerLetter';

const CHINESE_DIGITS = '〇一二三四五六七八九';
const ROMAN_ONES = ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];
const ROMAN_TENS = ['', 'X', 'XX', 'XXX', 'XL', 'L', 'LX', 'LXX', 'LXXX', 'XC'];
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** Headings are seldom counted further. A higher number is written in digits. */
const HIGHEST_SPELLED = 99;

function inChinese(tens: number, ones: number): string {
  if (tens === 0) return CHINESE_DIGITS[ones];
  return `${tens > 1 ? CHINESE_DIGITS[tens] : ''}十${ones > 0 ? CHINESE_DIGITS[ones] : ''}`;
}

/** After Z come AA and BB. */
function inLetters(number: number): string {
  return LETTERS[(number - 1) % LETTERS.length].repeat(Math.ceil(number / LETTERS.length));
}

export function writeNumber(number: number, numerals: Numerals = 'arabic'): string {
  const canBeSpelled = Number.isInteger(number) && number >= 1 && number <= HIGHEST_SPELLED;
  if (numerals === 'arabic' || !canBeSpelled) return String(number);
  const tens = Math.floor(number / 10);
  const ones = number % 10;
  if (numerals === 'chinese') return inChinese(tens, ones);
  const upperCase = numerals.endsWith('Roman') ? ROMAN_TENS[tens] + ROMAN_ONES[ones] : inLetters(number);
  return numerals.startsWith('lower') ? upperCase.toLowerCase() : upperCase;
}
