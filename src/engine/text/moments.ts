/** Dates, times of day, weekdays and months, as people write them in Chinese and English. */
import { type NumberMention, numbersIn } from './numbers';

const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const WEEKDAYS = 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' ');
const MONTH = `(?<month>${MONTHS.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)}|\\.)?`).join('|')})`;
const NUMERAL = '(?:\\d{1,2}|[一二两三四五六七八九十]{1,3})';
const PART_OF_DAY = '凌晨|早上|上午|中午|下午|晚上';
/** Not 每周三天, which is three days a week. */
const CHINESE_WEEKDAY =
  '(?:每?[周週]|星期|[礼禮]拜)(?<day>[一二三四五六日天])(?![次个個遍期常天十百]|小[时時]|[至到][^周週星])';

/** A rough pattern for the words that a moment has besides its numbers. */
export const MOMENT_WORDS = `\\b(?:${[...MONTHS, ...WEEKDAYS, ...MONTHS.map((name) => name.slice(0, 3))].join('|')}|[ap]\\.?m)\\b|${PART_OF_DAY}|(?:[周週]|星期|[礼禮]拜)[一二三四五六日天]`;

type Parts = Record<string, string | undefined>;

function numberOf(text = '0'): number {
  return Number(numbersIn(text).at(0)?.value ?? 0);
}

function date({ year, month = '', day }: Parts): string {
  return [
    numberOf(year),
    MONTHS.findIndex((name) => name.startsWith(month.slice(0, 3))) + 1 || numberOf(month),
    numberOf(day),
  ].join('-');
}

function time({ half = '', hour, minute }: Parts): string {
  const told = numberOf(hour);
  const isLate = /^p|下午|晚上/i.test(half) || (half === '中午' && told < 3);
  const hours =
    half === '晚上' && told === 12 ? 24 : isLate ? (told % 12) + 12 : /^a|凌晨/i.test(half) ? told % 12 : told;
  return `${hours}:${minute === '半' ? 30 : numberOf(minute)}`;
}

/** Where two overlap, the earlier form is taken. The values are those that `numbersIn` gives for 2024-03-05 and 17:00. */
const FORMS: [RegExp, (parts: Parts, whole: string) => string][] = [
  [new RegExp(`\\b${MONTH} (?<day>\\d{1,2})(?:st|nd|rd|th)?,? (?<year>\\d{4})\\b`, 'g'), date],
  [new RegExp(`\\b(?<day>\\d{1,2})(?:st|nd|rd|th)? (?:of )?${MONTH},? (?<year>\\d{4})\\b`, 'g'), date],
  [
    new RegExp(
      `(?<year>\\d{4}|[〇零一二三四五六七八九]{4}) ?年 ?(?<month>${NUMERAL}) ?月 ?(?<day>${NUMERAL}) ?[日号]`,
      'g',
    ),
    date,
  ],
  [/(?<![\w.])(?<year>(?:19|20)\d\d)\.(?<month>\d{1,2})\.(?<day>\d{1,2})(?!\w|\.\d)/g, date],
  [/(?<![\d.:])(?<hour>\d{1,2})(?::(?<minute>\d\d))? ?(?<half>[ap](?:m\b|\.m\.))/gi, time],
  [new RegExp(`(?<half>${PART_OF_DAY}) ?(?<hour>${NUMERAL})(?: ?[点时] ?|[:：])(?<minute>半|${NUMERAL})?`, 'g'), time],
  [/(?<![\d.第])(?<hour>1[3-9]|2[0-4]) ?点(?<minute>半|\d\d)?/g, time],
  [new RegExp(CHINESE_WEEKDAY, 'g'), ({ day = '' }) => WEEKDAYS[Math.min('一二三四五六日天'.indexOf(day), 6)]],
  [
    new RegExp(`\\b(?:May(?= \\d)|${[...MONTHS.filter((name) => name !== 'May'), ...WEEKDAYS].join('|')})\\b`, 'g'),
    (_, whole) => whole,
  ],
];

export function momentsIn(text: string): NumberMention[] {
  const moments: NumberMention[] = [];
  for (const [pattern, valueOf] of FORMS) {
    for (let found; (found = pattern.exec(text));) {
      const [start, end] = [found.index, pattern.lastIndex];
      if (moments.every((other) => other.end <= start || other.start >= end))
        moments.push({ start, end, value: valueOf(found.groups ?? {}, found[0]) });
    }
  }
  return moments;
}
