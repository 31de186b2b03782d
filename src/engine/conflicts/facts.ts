/** The parts of a text that two copies can disagree on. */
import { MOMENT_WORDS, momentsIn } from '../text/moments';
import { numbersIn } from '../text/numbers';
import type { Span } from '../text/span';
import { UNIT_AFTER, UNIT_BEFORE, unitOf } from '../text/units-of-measure';

export interface Quantity extends Span {
  /** The same for every spelling of the number. */
  value: string;
  /** The same for every spelling of the unit. Empty if there is none. */
  unit: string;
}

/** The shape of a unit's symbol that touches its number, such as px, V or GHz. 2PC and 4xx are names. */
const SYMBOL_AFTER = /^(?!xx)([A-Z]|[A-Z]{0,2}[a-z]{1,3}[A-Z]?|[km][A-Z][a-z])(?![\w-])/;
const PREFIX = new RegExp(`(?:(?<![a-z])v|(${UNIT_BEFORE}))$`, 'i');
const SUFFIX = new RegExp(`^(?:个半|[ -])?(${UNIT_AFTER})(?:半(?![年个小天]))?`, 'i');

/** What stands before a number that only points somewhere. */
const POINTER =
  /(?:\b(?:listings?|figures?|fig\.|tables?|chapters?|sections?|steps?|examples?|appendix|annex|attachments?|equations?|eq\.|pages?|lines?|parts?|items?|no\.)|示例|例|图|圖|表|步骤|步驟|附录|附件|公式|代码清单|列表|第|[#§[])\s?(?:[\d.-]+(?:,| and| or| to|、| ?和| ?与) ?|\d+-)*$/i;
const WIDEST_POINTER = 32;

const NEGATIONS =
  "\\b(?:cannot|not|no|never|without)\\b|\\b[a-z]+n['’]t\\b|不(?![同过仅断久少错管论但然停])|[没沒]有?|[无無](?![论論])法?|禁止|严禁|未(?!来)|勿";
export const NEGATION = new RegExp(NEGATIONS, 'gi');

const NUMBER_WORDS = 'one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]{3,5}teen|[a-z]{3,5}ty';
/** Link targets and issue numbers are matched so as to be passed over. The first group is a number, the second a negation. */
const MARKERS = new RegExp(
  `\\]\\([^)]*|#\\d+|(${UNIT_BEFORE}|(?:[-−]?[\\d０-９][\\d.:]*[a-z]{0,6}|[两兩二三四五六七八九十百千万壹贰叁肆伍陆柒捌玖]+|\\b(?:${NUMBER_WORDS})\\b)(?: ?(?:${UNIT_AFTER})半?)?|一(?:${UNIT_AFTER})|半|${MOMENT_WORDS})|(${NEGATIONS})`,
  'gi',
);

/** A cheap and rough list of a text's facts. */
export interface Outline {
  numbers: string[];
  negations: number;
}

export function outlineOfFacts(source: string): Outline {
  const outline: Outline = { numbers: [], negations: 0 };
  for (let found; (found = MARKERS.exec(source));) {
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
  const moments = momentsIn(text).map((moment) => ({ ...moment, unit: '' }));
  const quantities = numbersIn(text).flatMap(({ start, end, value }): Quantity[] => {
    if (moments.some((moment) => moment.start < end && moment.end > start)) return [];
    const before = text.slice(Math.max(start - WIDEST_POINTER, 0), start);
    const after = text.slice(end, end + 16);
    const prefix = PREFIX.exec(before);
    const suffix = SUFFIX.exec(after) ?? SYMBOL_AFTER.exec(after);
    const unit = unitOf(suffix?.[1] ?? prefix?.[1] ?? '');
    const isInName = (!prefix && /[a-z_][-.]?$/i.test(before)) || (!suffix && /^[a-z_]/i.test(after));
    const isListNumber =
      /(?:^|[\s（(])$/.test(before) && /^[)）]|^[.、](?!\d)/.test(after) && /(?:^|[:：;；。（(]\s?)$/.test(before);
    // "One" and 一 are articles, and 十分 means "very", unless they have a unit.
    const isIdiom =
      !unit &&
      /^(?:一|半|one|十(?=分)|千万|万一)/i.test(text.slice(start, end + 1)) &&
      (value === '1' || value === '0.5' || after.startsWith('分'));
    const isAddress = /^\d+(?:\.\d+){3}|^\d{3,}:/.test(value);
    const endsNumber = text[start] === '半' && before.endsWith('个');
    if (endsNumber || isAddress || isInName || isListNumber || isIdiom || POINTER.test(before)) return [];
    // With a unit, 1.50 is no version. 两年半 and 一个半小时 have their half in the unit.
    const amount =
      unit && /^-?\d+(?:\.\d+)?$/.test(value) ? String(Number(value) + (suffix?.[0].includes('半') ? 0.5 : 0)) : value;
    return [{ start: start - (prefix?.[0].length ?? 0), end: end + (suffix?.[0].length ?? 0), value: amount, unit }];
  });
  return [...quantities, ...moments].sort((a, b) => a.start - b.start);
}
