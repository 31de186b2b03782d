/** Whether two texts that disagree speak of two things, judging by where they stand. */
import { anyOf } from '../text/patterns';
import { type Disagreement, type Fact, type FactPair, reversed } from './disagreement';
import { areParallel, areSame, areSiblings, isIdentifier, phrasesOf, termsOf, withoutNumbering } from './labels';
import { isLaterVersion, quantitiesAgree, quantitiesIn, type Quantity, valuesAgree } from './quantities';
import { areOfTwoVersions, isRecordOfItsTime } from './records';
import { excerptOf, type Side } from './side';
import { type Label, type Surroundings, surroundingsOf } from './surroundings';

/** A number in a name, such as the 21 of `java21` or the 3.3 of `upgrade_3_3`. */
const NUMBER_IN_NAME = /\d+(?:[._-]\d+)*/g;
const NUMBER_IN_CODE = /(?<![\w.])\d+(?:\.\d+)*/g;
const POSSIBLE_VERSION = /^v|\d\.\d/i;
/** Unlike 1.5, neither v1.5 nor 1.5.0 can be an amount. */
const CERTAIN_VERSION = /^v\d|^\d{1,3}\.\d+\.\d+$/i;
const ONE_HAN_CHARACTER = /^\p{sc=Han}$/u;
/** A page that names a thing this often is about it. */
const FEWEST_MENTIONS = 3;
/** Shorter titles may be parallel just because they have the product's name: "Install X" and "Upgrade X". */
const FEWEST_TERMS_OF_PATTERN = 3;

const EXAMPLE_HEADING = /\b(?:examples?|samples?|demos?)\b|示例|样例|例子|举例|案例/i;
const ENGLISH_EXAMPLE = anyOf(
  'for (?:example|instance)|e\\.g|such as|suppose|assum(?:e|ing)|imagine',
  '(?:this|the following|the above|our) (?:example|sample)',
  'you should (?:see|receive|get)',
);
const CHINESE_EXAMPLE = '例如|比如|譬如|假设|假如|举例|示例|本例|上例|下例|[你您]应该?会?[看收]到';
/** What opens a sentence whose values are made up. */
const EXAMPLE_OPENING = new RegExp(anyOf(`\\b${ENGLISH_EXAMPLE}\\b`, CHINESE_EXAMPLE), 'i');

function isVersion({ quote, quantities }: Fact): boolean {
  return quantities.length === 1 && CERTAIN_VERSION.test(quote);
}

function namesLaterVersion({ a, b }: FactPair): boolean {
  return isVersion(a) && isVersion(b) && isLaterVersion(a.quantities[0].value, b.quantities[0].value);
}

/**
 * Whether their paths show two texts to be true of different times. A record may be older than a page, and so differ
 * from it. But if the record names later versions, it is the page that is behind.
 */
export function areOfTwoTimes(disagreement: Disagreement, path: string, otherPath: string): boolean {
  if (areOfTwoVersions(path, otherPath)) return true;
  if (isRecordOfItsTime(path)) return isRecordOfItsTime(otherPath) || !disagreement.facts.every(namesLaterVersion);
  return isRecordOfItsTime(otherPath) && !reversed(disagreement).facts.every(namesLaterVersion);
}

const namesBySide = new WeakMap<Side, readonly string[]>();

/** Everything that names the place of a text. */
function namesOf(side: Side): readonly string[] {
  const known = namesBySide.get(side);
  if (known) return known;
  const { title, headings, key, leadIn } = surroundingsOf(side);
  const labels = [title, ...headings, key, leadIn].flatMap((label) => label?.text ?? []);
  const path = side.document.path.replace(/\.\w+$/, '').split('/');
  const names = [...path, ...labels].map(withoutNumbering);
  namesBySide.set(side, names);
  return names;
}

function hasQuantity(name: string, quantity: Quantity): boolean {
  if (quantity.unit) return quantitiesIn(name).some((other) => other.unit && quantitiesAgree(other, quantity));
  const numbers = name.match(NUMBER_IN_NAME) ?? [];
  return numbers.some((number) => valuesAgree(number.replace(/[_-]/g, '.'), quantity.value));
}

function hasTerms(name: string, terms: readonly string[]): boolean {
  return ` ${termsOf(name).join(' ')} `.includes(` ${terms.join(' ')} `);
}

/** The words of one fact that the other lacks. */
function ownTermsOf(fact: Fact, other: Fact): string[] {
  const shared = new Set(termsOf(other.quote));
  return termsOf(fact.quote).filter((term) => !shared.has(term));
}

/** Whether something that only the first text says is also in the name of its place, and not of the other. */
function namesItsOwnPlace({ facts, otherWords }: Disagreement, here: Side, there: Side): boolean {
  const namesHere = namesOf(here);
  const namesThere = namesOf(there);
  const isOnlyHere = (holds: (name: string) => boolean): boolean => namesHere.some(holds) && !namesThere.some(holds);

  const quantities = facts.flatMap(({ a }) => a.quantities);
  if (quantities.some((quantity) => isOnlyHere((name) => hasQuantity(name, quantity)))) return true;
  const phrases = otherWords.map(({ a }) => termsOf(a));
  for (const { kind, a, b } of facts) {
    if (kind === 'literal') phrases.push(...ownTermsOf(a, b).map((term) => [term]));
    else if (kind !== 'quantity') phrases.push(termsOf(a.quote));
  }
  return phrases
    .filter((terms) => terms.length > 0 && !ONE_HAN_CHARACTER.test(terms.join('')))
    .some((terms) => isOnlyHere((name) => hasTerms(name, terms)));
}

/** The terms of some texts. One Han character names nothing, so each is joined to the next. */
function namingTermsOf(texts: readonly string[]): Set<string> {
  const joined = texts.map(termsOf).flatMap((terms) =>
    terms.flatMap((term, i) => {
      if (!ONE_HAN_CHARACTER.test(term)) return term;
      return i + 1 < terms.length ? term + terms[i + 1] : [];
    }),
  );
  return new Set(joined);
}

function sharesOwnTermWithPlace(here: Side, there: Side): boolean {
  const inText = namingTermsOf([excerptOf(here).source]);
  const ofOther = namingTermsOf([excerptOf(there).source, ...namesOf(there)]);
  return [...namingTermsOf(namesOf(here))].some((term) => inText.has(term) && !ofOther.has(term));
}

/**
 * Whether each of two paraphrases has a word of its own that is also in the name of its place. They differ in most of
 * their words, so one of them does by chance.
 */
export function eachNamesItsOwnPlace(here: Side, there: Side): boolean {
  return sharesOwnTermWithPlace(here, there) && sharesOwnTermWithPlace(there, here);
}

function fileNameOf({ document: { path } }: Side): string {
  return path.slice(path.lastIndexOf('/') + 1).replace(/\.\w+$|\d+/g, '');
}

const phraseCounts = new WeakMap<Side['document'], Map<string, number>>();

/** How often a document has a phrase, in any letter case. */
function mentionsOf(phrase: string, { document }: Side): number {
  const counts = phraseCounts.get(document) ?? new Map<string, number>();
  const count = counts.get(phrase) ?? document.text.match(new RegExp(phrase, 'gi'))?.length ?? 0;
  counts.set(phrase, count);
  phraseCounts.set(document, counts);
  return count;
}

/** Whether a page's title names something that the page speaks of, and that another page never mentions. */
function hasOwnTopic(title: Label, own: Side, other: Side, fewestMentions: number): boolean {
  const isOwn = (phrase: string): boolean =>
    mentionsOf(phrase, own) >= fewestMentions && mentionsOf(phrase, other) === 0;
  return phrasesOf(title.text).some(isOwn);
}

/** Whether two pages are about two things of one kind, such as two plugins or two databases. */
function areOnSiblingPages(here: Side, there: Side): boolean {
  const titleHere = surroundingsOf(here).title;
  const titleThere = surroundingsOf(there).title;
  if (!titleHere || !titleThere || areSame(titleHere, titleThere)) return false;
  if (isIdentifier(titleHere) && isIdentifier(titleThere)) return true;
  const haveParallelTitles = areParallel(titleHere.text, titleThere.text);
  const fewestTerms = Math.min(termsOf(titleHere.text).length, termsOf(titleThere.text).length);
  if (haveParallelTitles && fewestTerms >= FEWEST_TERMS_OF_PATTERN) return true;
  const mentions = haveParallelTitles || areParallel(fileNameOf(here), fileNameOf(there)) ? 1 : FEWEST_MENTIONS;
  return hasOwnTopic(titleHere, here, there, mentions) && hasOwnTopic(titleThere, there, here, mentions);
}

/** Whether two texts of one file are items of one list, or fill the same blank in two of its sections. */
function areCasesOfOneFile(here: Surroundings, there: Surroundings): boolean {
  if (here.sectionStart === there.sectionStart) return here.isListItem && there.isListItem;
  const labelsThere = [...there.captions, ...there.headings.slice(0, 1)];
  const labelsHere = [...here.captions, ...here.headings.slice(0, 1)];
  return labelsHere.some((label) => labelsThere.some((other) => label.text === other.text));
}

/** Whether two texts stand under the names of two parameters, in two rows, or the like. */
function areInSiblingEntries(here: Surroundings, there: Surroundings): boolean {
  if (here.key && there.key) return !areSame(here.key, there.key);
  if (areSiblings(here.leadIn, there.leadIn)) return true;
  if (areSiblings(here.headings.find(isIdentifier), there.headings.find(isIdentifier))) return true;
  return here.headings.some((heading, i) => areSiblings(heading, there.headings.at(i)));
}

/** A version in a command goes stale with the text that names it, so it marks no example. */
function describesCode(fact: Fact, { code }: Surroundings): boolean {
  if (fact.quantities.length === 0) return /[/\\ ]/.test(fact.quote) && code.includes(fact.quote);
  if (POSSIBLE_VERSION.test(fact.quote)) return false;
  const numbers: string[] = code.match(NUMBER_IN_CODE) ?? [];
  return fact.quantities.every(({ value }) => numbers.includes(value));
}

/** A version that is given as an example is not made up: it is the current one, and goes stale. */
function opensAsExample(fact: Fact): boolean {
  return EXAMPLE_OPENING.test(fact.opening) && !isVersion(fact);
}

function isOfExample(fact: Fact, surroundings: Surroundings): boolean {
  if (opensAsExample(fact)) return true;
  return surroundings.headings.some(({ text }) => EXAMPLE_HEADING.test(text)) || describesCode(fact, surroundings);
}

export function areTwoSubjects(disagreement: Disagreement, here: Side, there: Side, isCounterpart: boolean): boolean {
  // This needs no parsing.
  if (disagreement.facts.every(({ a, b }) => opensAsExample(a) && opensAsExample(b))) return true;
  const aroundHere = surroundingsOf(here);
  const aroundThere = surroundingsOf(there);
  const isOneFile = here.document === there.document;
  if (!isOneFile && areOnSiblingPages(here, there)) return true;
  if (!isCounterpart && areInSiblingEntries(aroundHere, aroundThere)) return true;
  if (!isCounterpart && isOneFile && areCasesOfOneFile(aroundHere, aroundThere)) return true;
  if (disagreement.facts.every(({ a, b }) => isOfExample(a, aroundHere) && isOfExample(b, aroundThere))) return true;
  return namesItsOwnPlace(disagreement, here, there) || namesItsOwnPlace(reversed(disagreement), there, here);
}
