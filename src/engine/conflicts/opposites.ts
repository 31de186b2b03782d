/** Words of which only one can be true of a thing. */
import { anyOf } from '../text/patterns';
import type { Span } from '../text/span';

/** Each line is two opposites, each in its spellings. An underscore stands for a space. */
const STATES = `true / false
  enabled enables enable turned_on 启用 开启 打开 / disabled disables disable turned_off 禁用 关闭 停用
  on_by_default / off_by_default
  must has_to have_to shall 必须 须 / may can 可以 可
  required mandatory 必填 必选 必需 / optional 选填 可选
  allowed permitted 允许 / forbidden prohibited disallowed denied 拒绝
  accepted accepts 接受 / rejected rejects refused refuses 拒收
  supported / unsupported
  valid 有效 / invalid 失效
  safe / unsafe
  compatible / incompatible
  available / unavailable
  included includes inclusive 包含 包括 / excluded excludes exclusive 排除
  case-sensitive case_sensitive / case-insensitive case_insensitive
  synchronous synchronously 同步 / asynchronous asynchronously 异步
  automatically 自动 / manually 手动
  mutable / immutable
  public 公开 / private 私有 保密
  free_of_charge 免费 / chargeable 收费 付费
  ascending 升序 / descending 降序
  increases 增加 增大 提高 / decreases reduces 减少 减小 降低
  before 之前 / after 之后`;

/** With different numbers these agree: "at least 2" and "at most 10" are the two ends of one range. */
const BOUNDS = `at_most up_to 最多 至多 / at_least 最少 至少
  maximum max 最大 最高 最长 上限 / minimum min 最小 最低 最短 下限
  more greater larger higher longer above 大于 高于 多于 超过 / less fewer smaller lower shorter below 小于 低于 少于
  or_later or_newer or_higher or_above 以上 / or_earlier or_older or_lower or_below 以下 以内`;

interface Meaning {
  /** The same for a word and its opposites. */
  pair: string;
  /** Which of the two it is. */
  pole: number;
  isBound: boolean;
}

/** One of two opposites, in a text. */
export type Pole = Meaning & Span;

function meaningsIn(table: string, isBound: boolean): [string, Meaning][] {
  return table.split('\n').flatMap((pair) =>
    pair.split('/').flatMap((half, pole) => {
      const spellings = half.trim().split(' ');
      return spellings.map((spelling): [string, Meaning] => [spelling.replaceAll('_', ' '), { pair, pole, isBound }]);
    }),
  );
}

const MEANINGS = new Map([...meaningsIn(STATES, false), ...meaningsIn(BOUNDS, true)]);
const LONGEST_FIRST = [...MEANINGS.keys()].sort((a, b) => b.length - a.length);
const isEnglish = (spelling: string): boolean => /^[a-z]/.test(spelling);
/** "Must not" and "may not" both forbid. */
const ENGLISH = `\\b${anyOf(...LONGEST_FIRST.filter(isEnglish))}\\b(?! not\\b| never\\b)`;
const CHINESE = anyOf(...LONGEST_FIRST.filter((spelling) => !isEnglish(spelling)));
const POLE = new RegExp(anyOf(ENGLISH, CHINESE), 'gi');

export function polesIn(text: string): Pole[] {
  return [...text.matchAll(POLE)].flatMap(({ 0: spelling, index }) => {
    const meaning = MEANINGS.get(spelling.toLowerCase());
    return meaning ? { ...meaning, start: index, end: index + spelling.length } : [];
  });
}

/** The same words as they are written, which is quicker. */
export function poleWordsIn(text: string): string[] {
  return text.match(POLE) ?? [];
}

export function areOpposites(a: Pole, b: Pole): boolean {
  return a.pair === b.pair && a.pole !== b.pole;
}
