/** Each line is one unit, in its spellings. An underscore stands for a space. */
const UNITS = `% percent 百分之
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
  倍`
  .split('\n')
  .map((line) =>
    line
      .trim()
      .split(' ')
      .map((spelling) => spelling.replace('_', ' ')),
  );

const UNIT_OF = new Map(UNITS.flatMap((spellings) => spellings.map((spelling) => [spelling, spellings[0]] as const)));

/** The units that stand before their number. */
export const UNIT_BEFORE = '[$¥￥€£]|[百千万]分之';
const standsBefore = new RegExp(UNIT_BEFORE);

export const UNIT_AFTER = [...UNIT_OF.keys()]
  .filter((unit) => !standsBefore.test(unit))
  .sort((a, b) => b.length - a.length)
  .map((unit) => (/^[a-z]/.test(unit) ? `${unit}${unit.length > 2 ? 's?' : ''}(?![a-z])` : unit))
  .join('|');

/** The same for every spelling of a unit. One that is not known stands for itself, after a question mark. */
export function unitOf(spelling: string): string {
  const lower = spelling.toLowerCase();
  return UNIT_OF.get(lower) ?? UNIT_OF.get(lower.replace(/s$/, '')) ?? (lower && `?${lower}`);
}

/** A symbol that is not known, such as the G of 8G, may be short for any that is. */
export function unitsDiffer(a: string, b: string): boolean {
  return a !== b && a !== '' && b !== '' && a.startsWith('?') === b.startsWith('?');
}
