/** The parts of a text that two copies can disagree on. */
import { numbersIn } from '../text/numbers';
import type { Span } from '../text/span';

export interface Quantity extends Span {
  /** The same for every spelling of the number. */
  value: string;
  /** The same for every spelling of the unit. Empty if there is none. */
  unit: string;
}

/** Each line is one unit, in its spellings. */
const UNITS = `% percent
  ms millisecond 毫秒
  s sec second 秒钟 秒
  min minute 分钟 分鐘
  h hr hrs hour 个小时 小时 小時
  d day 天
  工作日 个工作日
  week 个星期 星期 周 週
  month 个月 個月 月
  year 年
  am
  pm
  byte 字节
  bit 位
  kb kib ki
  mb mib mi
  gb gib gi
  tb tib ti
  kbps
  mbps
  gbps
  k thousand
  million
  billion
  meter metre 米
  foot feet
  mile
  mm 毫米
  cm 厘米
  km 公里 千米
  kg 千克 公斤
  元
  dollar 美元
  time 次
  倍`
  .split('\n')
  .map((line) => line.trim().split(' '));
const UNIT_OF = new Map(UNITS.flatMap((spellings) => spellings.map((spelling) => [spelling, spellings[0]] as const)));
const UNIT_PATTERN = [...UNIT_OF.keys()].sort((a, b) => b.length - a.length).map((unit) => (/^[a-z]/.test(unit) ? `${unit}${unit.length > 2 ? 's?' : ''}(?![a-z])` : unit)).join('|');
/** The shape of a unit's symbol that touches its number, such as px, V or GHz. 2PC and 4xx are names. */
const SYMBOL_AFTER = /^(?!xx)([A-Z]|[A-Z]{0,2}[a-z]{1,3}[A-Z]?|[km][A-Z][a-z])(?![\w-])/;
const CURRENCY = '[$¥￥€£]';
const PREFIX = new RegExp(`(?:(?<![a-z])v|${CURRENCY})$`, 'i');
const UNIT_AFTER = new RegExp(`^[ -]?(${UNIT_PATTERN})`, 'i');

const DAYS_AND_MONTHS = /\b(?:(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|January|February|March|April|May(?= \d)|June|July|August|September|October|November|December)\b/g;
/** What stands before a number that only points somewhere. */
const POINTER = /(?:\b(?:listings?|figures?|fig\.|tables?|chapters?|sections?|steps?|examples?|appendix|pages?|lines?|parts?|items?|no\.)|示例|例|图|圖|表|步骤|步驟|附录|代码清单|列表|第|[#§[])\s?(?:[\d.-]+(?:,| and| or| to|、| ?和| ?与) ?|\d+-)*$/i;
const WIDEST_POINTER = 32;

const NEGATIONS = "\\b(?:cannot|not|no|never|without)\\b|\\b[a-z]+n['’]t\\b|不(?![同过仅断久少错管论但然停])|[没沒]有?|[无無](?![论論])法?|禁止|未(?!来)|勿";
export const NEGATION = new RegExp(NEGATIONS, 'gi');

const NUMBER_WORDS = 'one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]{3,5}teen|[a-z]{3,5}ty';
/** Link targets and issue numbers are matched so as to be passed over. The first group is a number, the second a negation. */
const MARKERS = new RegExp(
  `\\]\\([^)]*|#\\d+|((?:${CURRENCY}?[-−]?[\\d０-９][\\d.:]*[a-z]{0,6}|[两兩二三四五六七八九十百千万壹贰叁肆伍陆柒捌玖]+|\\b(?:${NUMBER_WORDS})\\b)(?: ?(?:${UNIT_PATTERN}))?|一(?:${UNIT_PATTERN})|${DAYS_AND_MONTHS.source})|(${NEGATIONS})`,
  'gi',
);

/** A cheap and rough list of a text's facts. */
export interface Outline {
  numbers: string[];
  negations: number;
}

export function outlineOfFacts(source: string): Outline {
  const outline: Outline = { numbers: [], negations: 0 };
  for (let found; (found = MARKERS.exec(source)); ) {
    if (found[1]) outline.numbers.push(found[1]);
    else if (found[2]) outline.negations++;
  }
  return outline;
}

/** Whether each text has a number more often than the other. A text that only adds one contradicts nothing. */
export function swapNumbers(a: Outline, b: Outline): boolean {
  const surplus = new Map<string, number>();
  for (const number of a.numbers) surplus.set(number, (surplus.get(number) ?? 0) + 1);
  for (const number of b.numbers) surplus.set(number, (surplus.get(number) ?? 0) - 1);
  const counts = [...surplus.values()];
  return counts.some((count) => count > 0) && counts.some((count) => count < 0);
}

/** The numbers, dates, times and versions of a plain text. Not those in a name such as utf8, nor addresses, nor those of a list or a listing. */
export function quantitiesIn(text: string): Quantity[] {
  const quantities = numbersIn(text).flatMap(({ start, end, value }): Quantity[] => {
    const before = text.slice(Math.max(start - WIDEST_POINTER, 0), start);
    const after = text.slice(end, end + 16);
    const unit = UNIT_AFTER.exec(after) ?? SYMBOL_AFTER.exec(after);
    const prefix = PREFIX.exec(before)?.[0] ?? '';
    const isInName = (!prefix && /[a-z_][-.]?$/i.test(before)) || (!unit && /^[a-z_]/i.test(after));
    const isListNumber = /(?:^|[\s（(])$/.test(before) && /^[)）]|^[.、](?!\d)/.test(after) && /(?:^|[:：;；。（(]\s?)$/.test(before);
    // "One" and 一 are articles, and 十分 means "very", unless a unit follows.
    const isIdiom = !unit && /^(?:一|one|十(?=分)|千万|万一)/i.test(text.slice(start, end + 1)) && (value === '1' || after.startsWith('分'));
    const isAddress = /^\d+(?:\.\d+){3}|^\d{3,}:/.test(value);
    if (isAddress || isInName || isListNumber || isIdiom || POINTER.test(before)) return [];
    const spelling = unit?.[1].toLowerCase() ?? '';
    return [{ start: start - prefix.length, end: end + (unit?.[0].length ?? 0), value, unit: UNIT_OF.get(spelling) ?? UNIT_OF.get(spelling.replace(/s$/, '')) ?? (spelling || prefix.normalize('NFKC').replace(/v/i, '')) }];
  });
  for (const { 0: name, index } of text.matchAll(DAYS_AND_MONTHS)) quantities.push({ start: index, end: index + name.length, value: name, unit: '' });
  return quantities.sort((a, b) => a.start - b.start);
}
