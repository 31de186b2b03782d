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

/**
 * More units, written in the same way. They are read like the others, but a quote leaves them out where the numbers
 * alone differ, because baselines hold the quotes in that form. A symbol may stand for several units.
 */
const UNQUOTED_SPELLINGS = `min m
  meter m
  mb m
  million m
  gram g
  gb g
  mg milligram 毫克
  kg kilogram
  km kilometer kilometre
  cm centimeter centimetre
  mm millimeter millimetre
  µs μs microsecond 微秒
  ns nanosecond 纳秒
  l liter litre 升
  ml milliliter millilitre 毫升
  v volt 伏特 伏
  mv millivolt 毫伏
  kv kilovolt 千伏
  w watt 瓦
  kw kilowatt 千瓦
  hz hertz 赫兹
  khz
  mhz
  ghz
  °c ℃ 摄氏度
  °f ℉ 华氏度
  级
  岁`;

/**
 * Each line is the units of one dimension, with their sizes. A tilde marks a size that people round: a month is 30
 * days or 31, and a kilobyte 1,000 bytes or 1,024.
 */
const SIZES = `ns=1e-9 µs=1e-6 ms=1e-3 s=1 min=60 h=3600 d=86400 week=604800 month=~2628000 year=~31536000
  bit=0.125 byte=1 kb=~1024 mb=~1048576 gb=~1073741824 tb=~1099511627776
  kbps=~1 mbps=~1e3 gbps=~1e6
  %=100 ‰=10 万分之=1
  k=1e3 million=1e6 billion=1e9
  mm=1e-3 cm=0.01 meter=1 km=1e3 inch=~0.0254 foot=~0.3048 mile=~1609
  mg=1e-3 gram=1 kg=1e3 ton=1e6 lb=~453.6
  ml=1 l=1e3
  mv=1e-3 v=1 kv=1e3
  w=1 kw=1e3
  hz=1 khz=1e3 mhz=1e6 ghz=1e9`;

/** The shares by which two equal amounts may differ: with a rounded size, and by the error of binary fractions. */
const ROUNDING_ERROR = 0.025;
const ARITHMETIC_ERROR = 1e-9;
/** A spelling this short is a symbol, which has no plural. */
const LONGEST_SYMBOL = 2;

interface Size {
  dimension: number;
  factor: number;
  isRounded: boolean;
}

function rowsOf(table: string): string[][] {
  return table.split('\n').map((line) => line.trim().split(' '));
}

function spellingsIn(table: string): string[] {
  return rowsOf(table).flatMap((row) => row.map((spelling) => spelling.replace('_', ' ')));
}

function namesBySpelling(): Map<string, string[]> {
  const names = new Map<string, string[]>();
  for (const row of [...rowsOf(SPELLINGS), ...rowsOf(UNQUOTED_SPELLINGS)]) {
    for (const entry of row) {
      const spelling = entry.replace('_', ' ');
      names.set(spelling, [...(names.get(spelling) ?? []), row[0]]);
    }
  }
  return names;
}

function sizesByName(): Map<string, Size> {
  const sizes = new Map<string, Size>();
  for (const [dimension, row] of rowsOf(SIZES).entries()) {
    for (const entry of row) {
      const [name, size] = entry.split('=');
      sizes.set(name, { dimension, factor: Number(size.replace('~', '')), isRounded: size.startsWith('~') });
    }
  }
  return sizes;
}

const NAMES = namesBySpelling();
const SIZE_OF = sizesByName();

/** A pattern for the units that stand before their number. */
export const UNIT_BEFORE = anyOf('[$¥￥€£]', '[百千万]分之');

function patternOf(spelling: string): string {
  if (!/^[a-z]/.test(spelling)) return spelling;
  const plural = spelling.length > LONGEST_SYMBOL ? 's?' : '';
  return `${spelling}${plural}(?![a-z])`;
}

/** The longest spellings come first, so that 秒钟 is not read as 秒. */
function patternOfAll(spellings: readonly string[]): string {
  const standsBefore = new RegExp(UNIT_BEFORE);
  const standingAfter = new Set(spellings.filter((spelling) => !standsBefore.test(spelling)));
  return anyOf(...[...standingAfter].sort((a, b) => b.length - a.length).map(patternOf));
}

/** Patterns for the units that stand after their number. */
export const UNIT_AFTER = patternOfAll(spellingsIn(SPELLINGS));
export const UNQUOTED_UNIT_AFTER = patternOfAll(spellingsIn(UNQUOTED_SPELLINGS));
/** Those of both that are signs or Chinese. */
export const UNSPACED_UNIT = patternOfAll([...NAMES.keys()].filter((spelling) => !/[a-z]/.test(spelling)));

/** The names of the units that a spelling may stand for. None if it is not known. */
function namesOf(spelling: string): string[] {
  const lowerCase = spelling.toLowerCase();
  return NAMES.get(lowerCase) ?? NAMES.get(lowerCase.replace(/s$/, '')) ?? [];
}

/** Whether two spellings may be one unit. A missing or unknown unit may be short for any that is known. */
export function mayBeOneUnit(a: string, b: string): boolean {
  if (a === '' || b === '') return true;
  const namesOfA = namesOf(a);
  const namesOfB = namesOf(b);
  if (namesOfA.length + namesOfB.length === 0) return a.toLowerCase() === b.toLowerCase();
  return namesOfA.length === 0 || namesOfB.length === 0 || namesOfA.some((name) => namesOfB.includes(name));
}

export interface Amount {
  number: number;
  /** As it is spelled. */
  unit: string;
}

function sizesOf(spelling: string): Size[] {
  return namesOf(spelling).flatMap((name) => SIZE_OF.get(name) ?? []);
}

/** Whether amounts in two units are the same, as 1 hour and 60 minutes are. */
export function areEqualWhenConverted(a: Amount, b: Amount): boolean {
  const areEqualAs = (sizeOfA: Size, sizeOfB: Size): boolean => {
    if (sizeOfA === sizeOfB || sizeOfA.dimension !== sizeOfB.dimension) return false;
    const ratio = (a.number * sizeOfA.factor) / (b.number * sizeOfB.factor);
    return Math.abs(ratio - 1) <= (sizeOfA.isRounded || sizeOfB.isRounded ? ROUNDING_ERROR : ARITHMETIC_ERROR);
  };
  return sizesOf(a.unit).some((sizeOfA) => sizesOf(b.unit).some((sizeOfB) => areEqualAs(sizeOfA, sizeOfB)));
}

/** An amount as a number of another unit. Nothing if the two measure different things. */
export function convert({ number, unit }: Amount, target: string): number | undefined {
  if (mayBeOneUnit(unit, target)) return number;
  for (const from of sizesOf(unit)) {
    const to = sizesOf(target).find(({ dimension }) => dimension === from.dimension);
    if (to) return (number * from.factor) / to.factor;
  }
  return undefined;
}
