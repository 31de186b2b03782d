import { type Conflict, CONFLICT_SIMILARITY, conflictsFrom, FEWEST_WORDS_WITHIN_FILE } from '../conflicts/conflicts';
import { type Disagreement, disagreementOf, MOST_SLACK, reversed } from '../conflicts/disagreement';
import { haveSwapped, type Outline, outlineOfFacts } from '../conflicts/fact-outline';
import { literalsIn } from '../conflicts/literals';
import { areOpposites, poleAround } from '../conflicts/opposites';
import { isRecordOfItsTime } from '../conflicts/records';
import type { Excerpt } from '../conflicts/side';
import type { DistinctText } from '../index/distinct-text';
import type { Document, Paragraph } from '../index/document';
import type { DuplicateIndex } from '../index/duplicate-index';
import type { Link } from '../index/link';
import type { Gap } from '../matching/gaps';
import { isInOtherWords } from '../matching/verifier';
import { lengthOf } from '../text/span';
import { RestatedConflicts } from './restated-conflicts';

/** The latest spellings of a text that are remembered. It bounds the search among them. */
const MOST_SPELLINGS = 8;
/** The most units in which two paths or commands differ. */
const MOST_UNITS_OF_VALUE = 8;

/** Whether a link's texts are close enough to be one statement, by their words alone. */
export function canConflict({ verdict }: Link): boolean {
  return !isInOtherWords(verdict.kind) && verdict.similarity >= CONFLICT_SIMILARITY;
}

/**
 * One way in which a distinct text is written. Its copies may differ in what normalisation drops, such as the colon of
 * 1:30, so disagreements are remembered for each spelling and not for the text.
 */
interface Spelling extends Excerpt {
  outline: Outline;
  literals?: string[];
  /** What has been found between this spelling and others. Null where they agree. */
  known?: WeakMap<Spelling, Disagreement | null>;
}

/** The one stretch that holds all the differences of two sequences. */
function outerGap(a: Int32Array, b: Int32Array): Gap {
  const shortest = Math.min(a.length, b.length);
  let start = 0;
  while (start < shortest && a[start] === b[start]) start++;
  let sameAtEnd = 0;
  while (start + sameAtEnd < shortest && a[a.length - 1 - sameAtEnd] === b[b.length - 1 - sameAtEnd]) sameAtEnd++;
  return { a: { start, end: a.length - sameAtEnd }, b: { start, end: b.length - sameAtEnd } };
}

function literalsOf(spelling: Spelling): string[] {
  spelling.literals ??= literalsIn(spelling.source).map(({ text }) => text);
  return spelling.literals;
}

/** Whether two texts may differ in nothing but an opposite or a literal. */
function mayDifferInOneValue(here: Spelling, there: Spelling, { a, b }: Link): boolean {
  const gap = outerGap(a.units, b.units);
  if (lengthOf(gap.a) > MOST_UNITS_OF_VALUE || lengthOf(gap.b) > MOST_UNITS_OF_VALUE) return false;
  const pole = poleAround(a.units, gap.a);
  if (pole && areOpposites(pole, poleAround(b.units, gap.b))) return true;
  const isInsertion = lengthOf(gap.a) === 0 || lengthOf(gap.b) === 0;
  return !isInsertion && haveSwapped(literalsOf(here), literalsOf(there));
}

/** Whether two texts differ in no more than a negation and the slack beside it. */
function areNearlyTheSame({ a, b, verdict }: Link): boolean {
  const changedUnits = (1 - verdict.similarity) * Math.min(a.units.length, b.units.length);
  return Math.max(changedUnits, Math.abs(a.units.length - b.units.length)) <= 2 * MOST_SLACK;
}

/** Rules out most pairs without aligning their texts. */
function mayDisagree(here: Spelling, there: Spelling, link: Link): boolean {
  if (haveSwapped(here.outline.numbers, there.outline.numbers)) return true;
  if (here.outline.negations !== there.outline.negations && areNearlyTheSame(link)) return true;
  return mayDifferInOneValue(here, there, link);
}

/** Works a pair out once, for both of its sides. */
function rememberedDisagreement(here: Spelling, there: Spelling): Disagreement | undefined {
  const known = here.known?.get(there);
  if (known !== undefined) return known ?? undefined;
  const disagreement = disagreementOf(here, there);
  here.known ??= new WeakMap();
  here.known.set(there, disagreement ?? null);
  there.known ??= new WeakMap();
  there.known.set(here, disagreement ? reversed(disagreement) : null);
  return disagreement;
}

/** Gives the answers of `conflictsBetween` for linked paragraphs, quickly: the cheapest reasons for none come first. */
export class CopyConflicts {
  readonly #spellings = new WeakMap<DistinctText, Spelling[]>();
  readonly #records = new WeakMap<Document, boolean>();
  readonly #restated: RestatedConflicts;

  constructor(index: DuplicateIndex) {
    this.#restated = new RestatedConflicts(index);
  }

  between(here: Paragraph, there: Paragraph, link: Link): Conflict[] {
    if (!canConflict(link)) return this.#restated.between(here, there);
    const words = Math.min(here.distinctText.words, there.distinctText.words);
    if (here.document === there.document && words < FEWEST_WORDS_WITHIN_FILE) return [];
    const disagreement = this.disagreement(here, there, link);
    return disagreement ? conflictsFrom(disagreement, here, there) : [];
  }

  /** What two linked paragraphs say differently. Two records are not read, since they never conflict. */
  disagreement(here: Paragraph, there: Paragraph, link: Link): Disagreement | undefined {
    if (this.isInRecord(here) && this.isInRecord(there)) return undefined;
    const spellingHere = this.#spellingOf(here);
    const spellingThere = this.#spellingOf(there);
    if (!mayDisagree(spellingHere, spellingThere, link)) return undefined;
    return rememberedDisagreement(spellingHere, spellingThere);
  }

  isInRecord({ document }: Paragraph): boolean {
    const isRecord = this.#records.get(document) ?? isRecordOfItsTime(document.path);
    this.#records.set(document, isRecord);
    return isRecord;
  }

  #spellingOf(paragraph: Paragraph): Spelling {
    const { distinctText, document } = paragraph;
    const source = document.source(paragraph);
    const { format } = document;
    const spellings = this.#spellings.get(distinctText) ?? [];
    const known = spellings.find((each) => each.source === source && each.format === format);
    if (known) return known;
    const spelling = { source, format, outline: outlineOfFacts(source) };
    this.#spellings.set(distinctText, [spelling, ...spellings.slice(0, MOST_SPELLINGS - 1)]);
    return spelling;
  }
}
