/** How much an edit matters to a reader of the copy that lacks it. */
import { NEGATION } from '../conflicts/negation';
import type { Difference } from '../edits/merge';
import { anyOf } from '../text/patterns';
import { readUnits } from '../text/unit-reader';

/** `substance` changes a fact, a name or a command, and `polish` only the words. `look` leaves even those. */
export type Weight = 'substance' | 'polish' | 'look';

const CODE = '`[^`]+`';
const ADDRESS = String.raw`\]\([^)]*\)|https?://\S+`;
const NUMBER = String.raw`\d[\d.]*`;
/** A word with a capital, a digit or a joiner inside it. */
const NAME = String.raw`--?[a-z][\w-]+|\b[a-zA-Z]+(?:[A-Z_]|[./][a-z])[\w./-]*`;
const VALUE = String.raw`\b(?:[Tt]rue|[Ff]alse|must|enabled|disabled|required|optional|deprecated)\b`;
const CHINESE_VALUE = '开启|关闭|启用|禁用|必须|废弃';
const FACT = new RegExp(anyOf(CODE, ADDRESS, NUMBER, NAME, VALUE, CHINESE_VALUE, NEGATION.source), 'g');
/** A change of this many units is a statement gained or lost. */
const LONG_CHANGE = 14;

function factsIn(quotes: readonly string[]): string {
  const facts = quotes.flatMap((quote) => quote.match(FACT) ?? []).map((fact) => fact.replaceAll('`', ''));
  return [...new Set(facts)].sort().join('\n');
}

function unitsIn(quotes: readonly string[]): Int32Array {
  return readUnits(quotes.join(' ')).hashes;
}

export function weightOf(differences: readonly Difference[], isCode: boolean): Weight {
  const own = differences.map((difference) => difference.own);
  const changed = differences.map((difference) => difference.changed);
  const ownUnits = unitsIn(own);
  const changedUnits = unitsIn(changed);
  const hasSameWords = ownUnits.join() === changedUnits.join();
  // Setting a word as code, or no longer, changes no fact.
  const isOnlyMarkup = own.join('').replace(/[`*\s]/g, '') === changed.join('').replace(/[`*\s]/g, '');
  if (isOnlyMarkup) return 'look';
  const changesFact = factsIn(own) !== factsIn(changed);
  if (hasSameWords && !changesFact) return 'look';
  const isLong = Math.abs(ownUnits.length - changedUnits.length) >= LONG_CHANGE;
  return isCode || changesFact || isLong ? 'substance' : 'polish';
}

/** The difference that says best what a copy lacks: one of substance, and then the longest. */
export function leadingDifference(differences: readonly Difference[]): Difference {
  const rankOf = (difference: Difference): number =>
    ['look', 'polish', 'substance'].indexOf(weightOf([difference], false));
  const sizeOf = ({ own, changed }: Difference): number => own.length + changed.length;
  return differences.toSorted((a, b) => rankOf(b) - rankOf(a) || sizeOf(b) - sizeOf(a))[0];
}
