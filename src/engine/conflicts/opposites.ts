/** Words of which only one can be true of a thing. */
import type { Span } from '../text/span';
import { readUnits } from '../text/unit-reader';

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
  case_sensitive / case_insensitive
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

/** No spelling has more units than this. */
const MOST_UNITS = 3;
/** "Must not" and "may not" both forbid. */
const DENIALS_AFTER = new Set(readUnits('not never').hashes);

/** By the hashes of each spelling's units, so that case and Traditional characters make no difference. */
function meaningsIn(table: string, isBound: boolean): [string, Meaning][] {
  const meanings: [string, Meaning][] = [];
  for (const pair of table.split('\n')) {
    for (const [pole, half] of pair.split('/').entries()) {
      for (const spelling of half.trim().split(' ')) {
        meanings.push([readUnits(spelling.replaceAll('_', ' ')).hashes.join(), { pair, pole, isBound }]);
      }
    }
  }
  return meanings;
}

let meanings: Map<string, Meaning> | undefined;

/** The longest word with an opposite that holds a stretch of some units. Its span is in units too. */
export function poleAround(units: Int32Array, stretch: Span): Pole | undefined {
  meanings ??= new Map([...meaningsIn(STATES, false), ...meaningsIn(BOUNDS, true)]);
  for (let length = MOST_UNITS; length > 0; length--) {
    const lastStart = Math.min(stretch.start, units.length - length);
    for (let start = Math.max(stretch.end - length, 0); start <= lastStart; start++) {
      const end = start + length;
      const meaning = meanings.get(units.subarray(start, end).join());
      if (meaning && !DENIALS_AFTER.has(units[end])) return { ...meaning, start, end };
    }
  }
  return undefined;
}

export function areOpposites(a: Pole, b: Pole | undefined): boolean {
  return a.pair === b?.pair && a.pole !== b.pole;
}
