/** A cheap and rough list of a text's facts, which rules out most pairs before their texts are aligned. */
import { MOMENT_WORDS } from '../text/moments';
import { FINANCIAL_DIGITS } from '../text/numerals';
import { anyOf } from '../text/patterns';
import { UNIT_BEFORE, UNSPACED_UNIT } from '../text/units-of-measure';
import { NEGATION } from './negation';
import { WORDED_AMOUNT } from './quantities';

export interface Outline {
  /** Numbers with their units, and the words of dates and times, as they are written. */
  numbers: string[];
  negations: number;
}

const IN_DIGITS = '[-−]?[\\d０-９][\\d.:]*[a-z]{0,6}';
const IN_CHINESE = `[两兩二三四五六七八九十百千万${FINANCIAL_DIGITS}]+`;
const UP_TO_TWELVE = 'one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve';
const IN_ENGLISH = `\\b${anyOf(UP_TO_TWELVE, '[a-z]{3,5}teen', '[a-z]{3,5}ty')}\\b`;
/** Markup may stand between a number and its unit, as in `\qty{2}{kg}`, `$2$~kg` and `<b>2</b>&nbsp;kg`. */
const GAP_BEFORE_UNIT = `${anyOf('[ ~$*{}"]', '", "', '&nbsp;', '</\\w+>', '\\\\(?:[,; ]|mathrm|text)')}{0,4}`;
/** Any word after a number is taken for its unit: the list of English units would make the pattern slow to compile. */
const UNIT_AHEAD = `(?=((?:[)）]?${GAP_BEFORE_UNIT}${anyOf('[a-zµμ°\\\\]+', `${UNSPACED_UNIT}半?`)})?))`;
const AMOUNT = anyOf(IN_DIGITS, IN_CHINESE, IN_ENGLISH);
/** Without a unit, 一 is nearly always an article or part of a word. */
const ONE_WITH_UNIT = `一(?=${UNSPACED_UNIT})`;
const NUMBER = anyOf(UNIT_BEFORE, AMOUNT, ONE_WITH_UNIT, '半', WORDED_AMOUNT, MOMENT_WORDS);

/** These two are matched only so that the numbers in them are passed over. */
const LINK_TARGET = '\\]\\([^)]*';
const ISSUE_NUMBER = '#\\d+';

/** Its groups have numbers, since names would cost an object for each match. */
const FACT = new RegExp(anyOf(LINK_TARGET, ISSUE_NUMBER, `(${NUMBER})${UNIT_AHEAD}`, `(${NEGATION.source})`), 'gi');
const NUMBER_GROUP = 1;
const UNIT_GROUP = 2;
const NEGATION_GROUP = 3;

/** It reads the source, markup and all. */
export function outlineOfFacts(source: string): Outline {
  const outline: Outline = { numbers: [], negations: 0 };
  for (let found = FACT.exec(source); found; found = FACT.exec(source)) {
    if (found[NUMBER_GROUP]) outline.numbers.push(found[NUMBER_GROUP] + found[UNIT_GROUP]);
    else if (found[NEGATION_GROUP]) outline.negations++;
  }
  return outline;
}

/** Whether each list has an item more often than the other. A text that only adds a fact contradicts nothing. */
export function haveSwapped(a: readonly string[], b: readonly string[]): boolean {
  if (a.length === 0 || b.length === 0) return false;
  if (a.every((item, i) => item === b[i])) return false;
  const surplus = new Map<string, number>();
  for (const item of a) surplus.set(item, (surplus.get(item) ?? 0) + 1);
  for (const item of b) surplus.set(item, (surplus.get(item) ?? 0) - 1);
  const counts = [...surplus.values()];
  return counts.some((count) => count > 0) && counts.some((count) => count < 0);
}
