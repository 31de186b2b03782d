import { anyOf } from './patterns';

/** Each line is one unit of measure, in its spellings. The first is its name. An underscore stands for a space. */
const SPELLINGS = `% percent 百分之
  ‰ 千分之
  万分之
  ms millisecond 毫秒
  s sec second 秒钟 秒
  min minute 分钟 分鐘
  h hr hrs hour 个小时 小时 小時
  d day calendar_day 天 自然日 个自然日 日历天 日历日 个日历日
  工作日 个工作日 business_day working_day workday
  week 个星期 星期 周 週
  month 个月 個月 月
  year 年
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
  inch inches 英寸
  mm 毫米
  cm 厘米
  km 公里 千米
  gram 克
  kg 千克 公斤
  lb lbs
  ton tonne 吨
  ¥ ￥ 元 yuan rmb cny
  $ dollar usd 美元
  € euro eur 欧元
  £ gbp 英镑
  time 次
  倍`;

/** What stands before the name of a unit that is not in the table. */
const UNKNOWN = '?';
/** A spelling this short is a symbol, which has no plural. */
const LONGEST_SYMBOL = 2;

function namesBySpelling(): Map<string, string> {
  const names = new Map<string, string>();
  for (const line of SPELLINGS.split('\n')) {
    const spellings = line.trim().split(' ');
    for (const spelling of spellings) names.set(spelling.replace('_', ' '), spellings[0]);
  }
  return names;
}

const NAMES = namesBySpelling();

/** A pattern for the units that stand before their number. */
export const UNIT_BEFORE = anyOf('[$¥￥€£]', '[百千万]分之');

function patternOf(spelling: string): string {
  if (!/^[a-z]/.test(spelling)) return spelling;
  const plural = spelling.length > LONGEST_SYMBOL ? 's?' : '';
  return `${spelling}${plural}(?![a-z])`;
}

/** The longest come first, so that 秒钟 is not read as 秒. */
function spellingsAfterNumber(): string[] {
  const standsBefore = new RegExp(UNIT_BEFORE);
  const spellings = [...NAMES.keys()].filter((spelling) => !standsBefore.test(spelling));
  return spellings.sort((a, b) => b.length - a.length);
}

/** A pattern for the units that stand after their number. */
export const UNIT_AFTER = anyOf(...spellingsAfterNumber().map(patternOf));

/** The same for every spelling of a unit, and empty for none. One that is not known stands for itself. */
export function unitOf(spelling: string): string {
  if (spelling === '') return '';
  const lowerCase = spelling.toLowerCase();
  const singular = lowerCase.replace(/s$/, '');
  return NAMES.get(lowerCase) ?? NAMES.get(singular) ?? UNKNOWN + lowerCase;
}

/** A symbol that is not known, such as the G of 8G, may be short for any that is. */
export function unitsDiffer(a: string, b: string): boolean {
  if (a === b || a === '' || b === '') return false;
  return a.startsWith(UNKNOWN) === b.startsWith(UNKNOWN);
}
