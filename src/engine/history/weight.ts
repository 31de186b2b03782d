/** How much an edit matters to a reader of the copy that lacks it. */
import { NEGATION } from '../conflicts/negation';
import type { Difference } from '../edits/merge';
import { anyOf } from '../text/patterns';
import { readUnits } from '../text/unit-reader';

/** `substance` changes a fact, a name or a command, and `polish` only the words. `look` leaves even those. */
export type Weight = 'substance' | 'polish' | 'look';

const CODE = '`[^`]+`';
const ADDRESS = String.raw`\]\([^)]*\)|https?://\S+`;
const NUMBER = String.raw`\d[\d.]*|[两二三四五六七八九十百千万]+|\b(?:two|three|four|five|six|seven|eight|nine|ten)\b`;
/** A word with a capital, a digit or a joiner inside it. */
const NAME = String.raw`--?[a-z][\w-]+|\b[a-zA-Z]+(?:[A-Z_]|[./][a-z])[\w./-]*`;
const VALUE = String.raw`\b(?:[Tt]rue|[Ff]alse|must|enabled|disabled|required|optional|deprecated)\b`;
const PERIOD = String.raw`\b(?:second|minute|hour|day|week|month|year)(?=s?\b)`;
const CHINESE_VALUE = '开启|关闭|启用|禁用|必须|废弃';
const FACT = new RegExp(anyOf(CODE, ADDRESS, NUMBER, NAME, VALUE, PERIOD, CHINESE_VALUE), 'g');
const BETWEEN_WORDS = /[\s`*,:，：]+/g;
/** Captures the text of a link. */
const LINK = /\[([^\]]*)\]\([^)]*\)|<a\s[^<>]*>(.*?)<\/a>/g;
/** A change of this many units is a statement gained or lost. */
const LONG_CHANGE = 14;

/** Whether one text has a fact that the other does not spell out, in whatever markup. */
function hasOwnFact(text: string, other: string): boolean {
  const facts = text.match(FACT) ?? [];
  const otherFacts = new Set(other.match(FACT));
  const otherWords = ` ${other.replace(BETWEEN_WORDS, ' ')} `;
  const isSpeltOut = (fact: string): boolean =>
    fact.startsWith('`') && otherWords.includes(` ${fact.replace(BETWEEN_WORDS, ' ').trim()} `);
  return facts.some((fact) => !otherFacts.has(fact) && !otherFacts.has(`\`${fact}\``) && !isSpeltOut(fact));
}

function negationsIn(text: string): number {
  return text.match(NEGATION)?.length ?? 0;
}

function changesFact(own: string, changed: string): boolean {
  return hasOwnFact(own, changed) || hasOwnFact(changed, own) || negationsIn(own) !== negationsIn(changed);
}

export function weightOf(differences: readonly Difference[], isCode: boolean): Weight {
  const own = differences.map((difference) => difference.own).join(' ');
  const changed = differences.map((difference) => difference.changed).join(' ');
  // Making a link of some words changes nothing that the copy says.
  const compared = own.match(LINK) ? changed : changed.replace(LINK, '$1$2');
  const ownUnits = readUnits(own).hashes;
  const changedUnits = readUnits(compared).hashes;
  const hasOtherFact = changesFact(own, compared);
  if (!hasOtherFact && ownUnits.join() === changedUnits.join()) return 'look';
  const isLong = Math.abs(ownUnits.length - changedUnits.length) >= LONG_CHANGE;
  return isCode || hasOtherFact || isLong ? 'substance' : 'polish';
}

/** The difference that says best what a copy lacks: one of substance, and then the longest. */
export function leadingDifference(differences: readonly Difference[]): Difference {
  const rankOf = (difference: Difference): number =>
    ['look', 'polish', 'substance'].indexOf(weightOf([difference], false));
  const sizeOf = ({ own, changed }: Difference): number => own.length + changed.length;
  return differences.toSorted((a, b) => rankOf(b) - rankOf(a) || sizeOf(b) - sizeOf(a))[0];
}
