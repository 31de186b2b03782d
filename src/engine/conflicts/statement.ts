import { anyOf } from '../text/patterns';
import { overlap, type Span } from '../text/span';
import { readUnits, type Units } from '../text/unit-reader';
import { mayBeOneUnit } from '../text/units-of-measure';
import { NEGATION } from './negation';
import { type Pole, poleAround } from './opposites';
import { type Quantity, quantitiesIn } from './quantities';

/** The characters by which a negation may reach past the units that differ, as 无法 does when one of its two changes. */
const NEGATION_REACH_BEFORE = 8;
const NEGATION_REACH_AFTER = 2;

const CAMEL_CASE = '[a-z\\d][A-Z]';
const ACRONYM = '[A-Z]{2}';
const IDENTIFIER = '[a-z][_\\d]|_[a-z]';
const CAPITAL_WITHIN_SENTENCE = '[^.!?:] [A-Z]';
/** A name in English text, such as `max_size`, TiKV or Windows. */
const ENGLISH_NAME = new RegExp(anyOf(CAMEL_CASE, ACRONYM, IDENTIFIER, CAPITAL_WITHIN_SENTENCE));
/** Enough characters around a word to show whether it begins a sentence, or is joined to more of a name. */
const NAME_CONTEXT_BEFORE = 2;
const NAME_CONTEXT_AFTER = 1;
/** The context before a word may be the end of an identifier, which says nothing of the word itself. */
const LEADING_IDENTIFIER = /^[a-z][_\d]/;
/** In Chinese text, any Latin word is a name. */
const LATIN_WORD = /[a-z]{2}/i;

const HELPING_VERB = 'can|could|will|would|should|must|may|do|does|did|is|are|was|were|has|have';
const HELPING_WORD = `\\b${anyOf(HELPING_VERB, 'an?|always|with')}\\b`;
const ENGLISH_ENDING = 'e?s?\\b';
const CHINESE_HELPING_VERB = '[可以能够会允许有法需要必须应得]';
/** What changes along with a negation, as in "does not run" and "runs", or 无法 and 可以. */
const GRAMMAR = new RegExp(anyOf(HELPING_WORD, ENGLISH_ENDING, CHINESE_HELPING_VERB, '\\s'), 'gi');

const SENTENCE_BREAK = /(?<!e\.g)[.!?] |[。！？]/;
const CLAUSE_BREAK = /[.!?,;] |[。！？，；]/;

function touch(a: Span, b: Span): boolean {
  return a.start <= b.end && a.end >= b.start;
}

/** A plain text, which can be asked what it says at a stretch of its units. */
export class Statement {
  readonly units: Units;
  readonly isChinese: boolean;
  readonly text: string;
  #knownQuantities: Quantity[] | undefined;

  constructor(text: string) {
    this.units = readUnits(text);
    this.isChinese = /\p{sc=Han}/u.test(text);
    this.text = text;
  }

  get #quantities(): Quantity[] {
    this.#knownQuantities ??= quantitiesIn(this.text);
    return this.#knownQuantities;
  }

  /** The word with an opposite that some units are part of. */
  poleAt(units: Span): Pole | undefined {
    return poleAround(this.units.hashes, units);
  }

  /** The part of its clause that stands before an offset. */
  clauseBefore(offset: number): string {
    return this.text.slice(0, offset).split(CLAUSE_BREAK).at(-1) ?? '';
  }

  /** The part of its sentence that stands before an offset. */
  sentenceBefore(offset: number): string {
    return this.text.slice(0, offset).split(SENTENCE_BREAK).at(-1) ?? '';
  }

  /** The quantities that overlap some units or, if the stretch is empty, touch its place. */
  quantitiesAt(units: Span): Quantity[] {
    const offsets = this.#offsetsOf(units);
    const meets = offsets.start < offsets.end ? overlap : touch;
    return this.#quantities.filter((quantity) => meets(quantity, offsets));
  }

  /** How often the text has a quantity, however it is spelled. */
  countOf({ value, unit }: Quantity): number {
    const hasSameUnit = (other: string): boolean => (unit && other ? mayBeOneUnit(unit, other) : unit === other);
    return this.#quantities.filter((each) => each.value === value && hasSameUnit(each.unit)).length;
  }

  /** Two negations cancel. */
  isNegatedAt(units: Span): boolean {
    const offsets = this.#offsetsOf(units);
    const from = Math.max(offsets.start - NEGATION_REACH_BEFORE, 0);
    const nearby = this.text.slice(from, offsets.end + NEGATION_REACH_AFTER);
    let negations = 0;
    for (const { 0: negation, index } of nearby.matchAll(NEGATION)) {
      const start = from + index;
      if (overlap({ start, end: start + negation.length }, offsets)) negations++;
    }
    return negations % 2 === 1;
  }

  /** What some units say apart from negations, and the grammar that changes with them. */
  gistAt(units: Span): string {
    return this.quote(units).replace(NEGATION, '').replace(GRAMMAR, '').toLowerCase();
  }

  hasNameAt(units: Span): boolean {
    const { start, end } = this.#offsetsOf(units);
    if (start === end) return false;
    if (this.isChinese) return LATIN_WORD.test(this.text.slice(start, end));
    const inContext = this.text.slice(Math.max(start - NAME_CONTEXT_BEFORE, 0), end + NAME_CONTEXT_AFTER);
    return ENGLISH_NAME.test(inContext.replace(LEADING_IDENTIFIER, ''));
  }

  quote(units: Span): string {
    return this.textAt(this.spanOf(units));
  }

  /** The offsets of some units, and of as many `before` and `after` them as there are. */
  spanOf(units: Span, { before, after } = { before: 0, after: 0 }): Span {
    const start = Math.max(units.start - before, 0);
    const end = Math.min(units.end + after, this.units.hashes.length);
    return this.#offsetsOf({ start, end });
  }

  textAt(offsets: Span): string {
    return this.text.slice(offsets.start, offsets.end);
  }

  /** An empty stretch lies just after the unit before it. */
  #offsetsOf(units: Span): Span {
    const end = units.end > 0 ? this.units.ends[units.end - 1] : 0;
    const start = units.start < units.end ? this.units.starts[units.start] : end;
    return { start, end };
  }
}
