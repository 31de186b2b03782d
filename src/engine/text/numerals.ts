/** The values of numbers that are spelled out, in Chinese numerals or in English words. */

/** The digits of cheques and contracts, from 1 to 9. */
export const FINANCIAL_DIGITS = '壹贰叁肆伍陆柒捌玖';
export const SMALL_NUMBER_WORDS = [
  ...'zero one two three four five six seven eight nine'.split(' '),
  ...'ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(' '),
];
export const TENS_WORDS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

const DIGITS = new Map<string, number>([
  ...Array.from('零一二三四五六七八九', (numeral, i) => [numeral, i] as const),
  ...Array.from(FINANCIAL_DIGITS, (numeral, i) => [numeral, i + 1] as const),
  ['〇', 0],
  ['两', 2],
  ['兩', 2],
  ...SMALL_NUMBER_WORDS.map((word, i) => [word, i] as const),
  ...TENS_WORDS.map((word, i) => [word, 20 + i * 10] as const),
]);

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

/** Each language counts in sections, and a scale this large multiplies the whole section before it. */
const CHINESE_SECTION = 1e4;
const ENGLISH_SECTION = 1e3;

/** Adds up digits and scales such as 三百二十万, or "two hundred five". */
function addUpNumerals(numerals: readonly string[], sectionScale: number): number {
  let total = 0;
  let section = 0;
  let digits = 0;
  for (const numeral of numerals) {
    const scale = SCALES[numeral];
    if (scale === undefined) {
      digits += DIGITS.get(numeral) ?? 0;
      continue;
    }
    if (scale < sectionScale) {
      // 十五 leaves out the one before its ten.
      section += (digits || 1) * scale;
    } else {
      // The 亿 of 三万亿 multiplies all before it. The 万 of 三亿五万 multiplies only its own section.
      total = total < scale ? (total + section + digits) * scale : total + (section + digits) * scale;
      section = 0;
    }
    digits = 0;
  }
  return total + section + digits;
}

/** 两千五 is 2,500: a last digit straight after a scale stands for the next scale down. */
function addUpChinese(numerals: readonly string[]): number {
  const lastDigit = DIGITS.get(numerals[numerals.length - 1]) ?? 0;
  const scaleBefore = SCALES[numerals.at(-2) ?? ''] ?? 10;
  const impliedScale = scaleBefore / 10;
  return addUpNumerals(numerals, CHINESE_SECTION) + lastDigit * (impliedScale - 1);
}

/** As a year or a fraction is read. */
function digitByDigit(numerals: string): string {
  return Array.from(numerals, (numeral) => DIGITS.get(numeral)).join('');
}

export function valueOfChinese(text: string): number {
  const [whole, fraction = ''] = text.split(/[点點]/);
  const numerals = Array.from(whole);
  const hasScale = numerals.some((numeral) => SCALES[numeral]);
  const wholeValue = hasScale ? addUpChinese(numerals) : digitByDigit(whole);
  return Number(`${wholeValue}.${digitByDigit(fraction)}`);
}

export function valueOfEnglish(text: string): number {
  return addUpNumerals(text.split(/[ -]/), ENGLISH_SECTION);
}

/** A scale that follows digits: one word or character, or two characters such as 千万. */
export function valueOfScale(scale: string): number {
  return SCALES[scale] ?? (SCALES[scale[0]] ?? 1) * (SCALES[scale[1]] ?? 1);
}
