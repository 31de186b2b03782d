/** The numbers of a text that state something, with their units of measure. */
import { momentsIn } from '../text/moments';
import { type NumberMention, numbersIn } from '../text/numbers';
import { anyOf } from '../text/patterns';
import { overlap, type Span } from '../text/span';
import { UNIT_AFTER, UNIT_BEFORE, unitOf, unitsDiffer } from '../text/units-of-measure';

export interface Quantity extends Span {
  /** The same for every spelling of the number. */
  value: string;
  /** The same for every spelling of the unit. Empty if there is none. */
  unit: string;
}

/** The characters on each side of a number that are read to tell what it is. */
const CONTEXT_BEFORE = 32;
const CONTEXT_AFTER = 16;

/** The next three patterns capture the unit. */
const PREFIX = new RegExp(`${anyOf('(?<![a-z])v', `(${UNIT_BEFORE})`)}$`, 'i');
/** The half of 一个半小时 and of 两年半 comes with the unit. In 2024年半年报 it begins another word. */
const SUFFIX = new RegExp(`^(?:个半|[ -])?(${UNIT_AFTER})(?:半(?![年个小天]))?`, 'i');
/** The shape of a unit's symbol that touches its number, such as px, V or GHz. 2PC and 4xx are names. */
const SYMBOL_SUFFIX = /^(?!xx)([A-Z]|[A-Z]{0,2}[a-z]{1,3}[A-Z]?|[km][A-Z][a-z])(?![\w-])/;

const ENGLISH_LABEL = anyOf(
  'listings?|figures?|fig\\.|tables?|chapters?|sections?|steps?|examples?',
  'appendix|annex|attachments?|equations?|eq\\.|pages?|lines?|parts?|items?|no\\.',
);
const CHINESE_LABEL = '示例|例|图|圖|表|步骤|步驟|附录|附件|公式|代码清单|列表|第';
const LABEL = anyOf(`\\b${ENGLISH_LABEL}`, CHINESE_LABEL, '[#§[]');
/** What may stand between a label and a number: the "3 and " of Figures 3 and 4, or the "10-" of Listing 10-3. */
const EARLIER_NUMBER = anyOf('[\\d.-]+(?:,| and| or| to|、| ?和| ?与) ?', '\\d+-');
/** What stands before a number that only points somewhere. */
const CROSS_REFERENCE = new RegExp(`${LABEL}\\s?${EARLIER_NUMBER}*$`, 'i');

const ENDS_IN_NAME = /[a-z_][-.]?$/i;
const STARTS_WITH_NAME = /^[a-z_]/i;
const ENDS_IN_SPACE_OR_BRACKET = /(?:^|[\s（(])$/;
const ENDS_IN_CLAUSE_BREAK = /(?:^|[:：;；。（(]\s?)$/;
const STARTS_WITH_LIST_MARK = /^[)）]|^[.、](?!\d)/;
const IDIOM = /^(?:一|半|one|十(?=分)|千万|万一)/i;
/** An IP address, or a pair such as 8080:80 that is too large for a time. */
const NETWORK_ADDRESS = /^\d+(?:\.\d+){3}|^\d{3,}:/;
const DECIMAL = /^-?\d+(?:\.\d+)?$/;

/** A number with what stands around it. */
interface NumberInContext {
  spelling: string;
  value: string;
  before: string;
  after: string;
  /** The unit or the v of a version that touches the number, as it is written. Empty if there is none. */
  prefix: string;
  suffix: string;
  unit: string;
}

function withContext({ start, end, value }: NumberMention, text: string): NumberInContext {
  const before = text.slice(Math.max(start - CONTEXT_BEFORE, 0), start);
  const after = text.slice(end, end + CONTEXT_AFTER);
  const prefix = PREFIX.exec(before);
  const suffix = SUFFIX.exec(after) ?? SYMBOL_SUFFIX.exec(after);
  return {
    spelling: text.slice(start, end),
    value,
    before,
    after,
    prefix: prefix?.[0] ?? '',
    suffix: suffix?.[0] ?? '',
    unit: unitOf(suffix?.[1] ?? prefix?.[1] ?? ''),
  };
}

/** Such as utf8 or 2PC. */
function isPartOfName({ before, after, prefix, suffix }: NumberInContext): boolean {
  return (!prefix && ENDS_IN_NAME.test(before)) || (!suffix && STARTS_WITH_NAME.test(after));
}

function isListNumber({ before, after }: NumberInContext): boolean {
  return (
    ENDS_IN_SPACE_OR_BRACKET.test(before) && STARTS_WITH_LIST_MARK.test(after) && ENDS_IN_CLAUSE_BREAK.test(before)
  );
}

/** "One" and 一 are articles, and 十分 means "very", unless they have a unit. */
function isIdiom({ spelling, value, after, unit }: NumberInContext): boolean {
  if (unit || !IDIOM.test(spelling + after.charAt(0))) return false;
  return value === '1' || value === '0.5' || after.startsWith('分');
}

/** The 半 of 一个半 is counted with the number before it. */
function isTrailingHalf({ spelling, before }: NumberInContext): boolean {
  return spelling === '半' && before.endsWith('个');
}

function statesNothing(number: NumberInContext): boolean {
  return (
    isTrailingHalf(number) ||
    NETWORK_ADDRESS.test(number.value) ||
    isPartOfName(number) ||
    isListNumber(number) ||
    isIdiom(number) ||
    CROSS_REFERENCE.test(number.before)
  );
}

/** With a unit, 1.50 is no version, and so is the same as 1.5. */
function amountOf({ value, unit, suffix }: NumberInContext): string {
  if (!unit || !DECIMAL.test(value)) return value;
  const half = suffix.includes('半') ? 0.5 : 0;
  return String(Number(value) + half);
}

/** The amounts, dates, times and versions of a plain text, in order. */
export function quantitiesIn(text: string): Quantity[] {
  const moments = momentsIn(text).map((moment) => ({ ...moment, unit: '' }));
  const quantities: Quantity[] = [];
  for (const mention of numbersIn(text)) {
    if (moments.some((moment) => overlap(moment, mention))) continue;
    const number = withContext(mention, text);
    if (statesNothing(number)) continue;
    quantities.push({
      start: mention.start - number.prefix.length,
      end: mention.end + number.suffix.length,
      value: amountOf(number),
      unit: number.unit,
    });
  }
  return [...quantities, ...moments].sort((a, b) => a.start - b.start);
}

/** Version 6.3 takes in 6.3.0, and 6 takes in 6.0.1. */
function takesIn(version: string, longerVersion: string): boolean {
  return longerVersion.startsWith(version.includes('.') ? `${version}.` : `${version}.0.`);
}

export function quantitiesDisagree(a: Quantity, b: Quantity): boolean {
  const valuesAgree = a.value === b.value || takesIn(a.value, b.value) || takesIn(b.value, a.value);
  return !valuesAgree || unitsDiffer(a.unit, b.unit);
}
