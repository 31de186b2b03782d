/** Dates, times of day, weekdays and months, as people write them in Chinese and English. */
import { type NumberMention, numbersIn } from './numbers';
import { anyOf } from './patterns';
import { overlap } from './span';

const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const WEEKDAYS = 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' ');
/** From Monday. The last two are both Sunday. */
const CHINESE_DAYS = '一二三四五六日天';
const ABBREVIATION_LENGTH = 3;

function abbreviate(month: string): string {
  return month.slice(0, ABBREVIATION_LENGTH);
}

/** The pattern for January, Jan. or Jan. */
function spellingsOf(month: string): string {
  return `${abbreviate(month)}(?:${month.slice(ABBREVIATION_LENGTH)}|\\.)?`;
}

const MONTH = `(?<month>${anyOf(...MONTHS.map(spellingsOf))})`;
const DAY = '(?<day>\\d{1,2})(?:st|nd|rd|th)?';
const YEAR = '(?<year>\\d{4})';
const MONTH_FIRST_DATE = `\\b${MONTH} ${DAY},? ${YEAR}\\b`;
const DAY_FIRST_DATE = `\\b${DAY} (?:of )?${MONTH},? ${YEAR}\\b`;
const DOTTED_DATE = /(?<![\w.])(?<year>(?:19|20)\d\d)\.(?<month>\d{1,2})\.(?<day>\d{1,2})(?!\w|\.\d)/;

const NUMERAL = '(?:\\d{1,2}|[一二两三四五六七八九十]{1,3})';
const CHINESE_YEAR = '(?<year>\\d{4}|[〇零一二三四五六七八九]{4})';
const CHINESE_DATE = `${CHINESE_YEAR} ?年 ?(?<month>${NUMERAL}) ?月 ?(?<day>${NUMERAL}) ?[日号]`;

const AM_PM_TIME = /(?<![\d.:])(?<hour>\d{1,2})(?::(?<minute>\d\d))? ?(?<period>[ap](?:m\b|\.m\.))/;
const PART_OF_DAY = '凌晨|早上|上午|中午|下午|晚上';
const HOUR_MARK = '(?: ?[点时] ?|[:：])';
const CHINESE_TIME = `(?<period>${PART_OF_DAY}) ?(?<hour>${NUMERAL})${HOUR_MARK}(?<minute>半|${NUMERAL})?`;
const CHINESE_24_HOUR_TIME = /(?<![\d.第])(?<hour>1[3-9]|2[0-4]) ?点(?<minute>半|\d\d)?/;

/** In 下午2:00-5:00 and in 2-5 pm, one end of a range takes its part of the day from the other. */
const TO = ' ?(?:[-–—~～至到]|to) ?';
const START_OF_RANGE = `(?<period>${PART_OF_DAY}) ?${NUMERAL}${HOUR_MARK}(?:半|${NUMERAL}分?)?${TO}`;
const CHINESE_END_TIME = `(?=${NUMERAL})(?<=${START_OF_RANGE})(?<hour>${NUMERAL})${HOUR_MARK}(?<minute>半|${NUMERAL})?`;
const END_OF_RANGE = `${TO}(?<endHour>\\d{1,2})(?::\\d\\d)? ?(?<period>[ap](?:m\\b|\\.m\\.))`;
const AM_PM_START_TIME = `(?<![\\d.:])(?<hour>\\d{1,2})(?::(?<minute>\\d\\d))?(?=${END_OF_RANGE})`;

/** What makes the numeral before it a count: 每周三天 is three days a week, and not Wednesday. */
const COUNTED_THING = '[次个個遍期常天十百]|小[时時]|[至到][^周週星]';
const CHINESE_WEEKDAY = `(?:每?[周週]|星期|[礼禮]拜)(?<day>[${CHINESE_DAYS}])(?!${COUNTED_THING})`;
/** May is a verb, unless a number follows it. */
const MONTH_OR_WEEKDAY = `\\b${anyOf('May(?= \\d)', ...MONTHS.filter((name) => name !== 'May'), ...WEEKDAYS)}\\b`;

/** A rough pattern for the words that a moment has besides its numbers. */
export const MOMENT_WORDS = anyOf(
  `\\b${anyOf(...MONTHS, ...WEEKDAYS, ...MONTHS.map(abbreviate), '[ap]\\.?m')}\\b`,
  PART_OF_DAY,
  `(?:[周週]|星期|[礼禮]拜)[${CHINESE_DAYS}]`,
);

/** The named groups of a match. */
type Parts = Record<string, string | undefined>;

function numberOf(text = '0'): number {
  return Number(numbersIn(text).at(0)?.value ?? 0);
}

function monthNumberOf(month: string): number {
  const index = MONTHS.findIndex((name) => name.startsWith(abbreviate(month)));
  return index >= 0 ? index + 1 : numberOf(month);
}

/** The value that `numbersIn` gives for 2024-03-05. */
function valueOfDate({ year, month = '', day }: Parts): string {
  return `${numberOf(year)}-${monthNumberOf(month)}-${numberOf(day)}`;
}

function on24HourClock(hour: number, period: string): number {
  if (period === '晚上' && hour === 12) return 24;
  // 中午 is the hours around noon, so 中午一点 is 13:00.
  const isAfterNoon = /^p|下午|晚上/i.test(period) || (period === '中午' && hour < 3);
  if (isAfterNoon) return (hour % 12) + 12;
  const startsAtMidnight = /^a|凌晨/i.test(period);
  return startsAtMidnight ? hour % 12 : hour;
}

/** The value that `numbersIn` gives for 17:00. */
function valueOfTime({ period = '', hour, minute }: Parts): string {
  const minutes = minute === '半' ? 30 : numberOf(minute);
  return `${on24HourClock(numberOf(hour), period)}:${minutes}`;
}

/** The range 9-5 pm starts in the morning. */
function valueOfStartTime(parts: Parts): string {
  const passesNoon = numberOf(parts.hour) % 12 > numberOf(parts.endHour) % 12;
  return valueOfTime(passesNoon ? { ...parts, period: 'am' } : parts);
}

function valueOfChineseWeekday({ day = '' }: Parts): string {
  return WEEKDAYS[Math.min(CHINESE_DAYS.indexOf(day), WEEKDAYS.length - 1)];
}

interface Form {
  pattern: RegExp;
  valueOf: (parts: Parts, spelling: string) => string;
}

/** Where two overlap, the earlier form is taken. */
const FORMS: readonly Form[] = [
  { pattern: new RegExp(MONTH_FIRST_DATE, 'g'), valueOf: valueOfDate },
  { pattern: new RegExp(DAY_FIRST_DATE, 'g'), valueOf: valueOfDate },
  { pattern: new RegExp(CHINESE_DATE, 'g'), valueOf: valueOfDate },
  { pattern: new RegExp(DOTTED_DATE, 'g'), valueOf: valueOfDate },
  { pattern: new RegExp(AM_PM_TIME, 'gi'), valueOf: valueOfTime },
  { pattern: new RegExp(CHINESE_TIME, 'g'), valueOf: valueOfTime },
  { pattern: new RegExp(AM_PM_START_TIME, 'gi'), valueOf: valueOfStartTime },
  { pattern: new RegExp(CHINESE_END_TIME, 'g'), valueOf: valueOfTime },
  { pattern: new RegExp(CHINESE_24_HOUR_TIME, 'g'), valueOf: valueOfTime },
  { pattern: new RegExp(CHINESE_WEEKDAY, 'g'), valueOf: valueOfChineseWeekday },
  { pattern: new RegExp(MONTH_OR_WEEKDAY, 'g'), valueOf: (_, spelling) => spelling },
];

export function momentsIn(text: string): NumberMention[] {
  const moments: NumberMention[] = [];
  for (const { pattern, valueOf } of FORMS) {
    for (let found = pattern.exec(text); found; found = pattern.exec(text)) {
      const span = { start: found.index, end: pattern.lastIndex };
      if (moments.some((earlier) => overlap(earlier, span))) continue;
      moments.push({ start: span.start, end: span.end, value: valueOf(found.groups ?? {}, found[0]) });
    }
  }
  return moments;
}
