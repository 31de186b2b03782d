import { type Conflict, CONFLICT_SIMILARITY, conflictsBetween, MOST_SLACK } from '../conflicts/conflicts';
import { type Outline, outlineOfFacts, haveSwappedNumbers } from '../conflicts/fact-outline';
import type { Format } from '../formats/format';
import type { DistinctText } from '../index/distinct-text';
import type { Paragraph } from '../index/document';
import type { Link } from '../index/link';

/** In one file, sentences shorter than this that differ in a fact are nearly always the entries of a reference. */
const FEWEST_WORDS_WITHIN_FILE = 25;

/** The latest spellings of a text that are remembered. It bounds the search among them. */
const MOST_SPELLINGS = 8;

/** Captures what stands before a version number in a file's name. */
const VERSIONED_NAME = /(?:^|\/)([^/]*?)\d+\.\d[^/]*$/;

/** Pages such as `release-1.2.md` and `release-1.3.md` are meant to differ in their numbers. */
function areOneSeries(path: string, otherPath: string): boolean {
  const stem = VERSIONED_NAME.exec(path)?.[1];
  return stem !== undefined && stem === VERSIONED_NAME.exec(otherPath)?.[1];
}

function areMeantToDiffer(here: Paragraph, there: Paragraph): boolean {
  if (here.document !== there.document) return areOneSeries(here.document.path, there.document.path);
  return Math.min(here.distinctText.words, there.distinctText.words) < FEWEST_WORDS_WITHIN_FILE;
}

/** Whether a link's texts are close enough to be one statement. */
export function canConflict({ verdict }: Link): boolean {
  return verdict.kind !== 'reworded' && verdict.similarity >= CONFLICT_SIMILARITY;
}

/**
 * One way in which a distinct text is written. Its copies may differ in what normalisation drops, such as the colon of
 * 1:30, so conflicts are remembered for each spelling and not for the text.
 */
interface Spelling {
  source: string;
  format: Format;
  outline: Outline;
}

/** Finds what two linked paragraphs say differently. */
export class CopyConflicts {
  readonly #spellings = new WeakMap<DistinctText, Spelling[]>();

  /** Nothing in place of an empty list. */
  between(here: Paragraph, there: Paragraph, link: Link): Conflict[] | undefined {
    if (!canConflict(link) || areMeantToDiffer(here, there)) return undefined;
    const spellingHere = this.#spellingOf(here);
    const spellingThere = this.#spellingOf(there);
    if (!mayConflict(spellingHere.outline, spellingThere.outline, link)) return undefined;

    const conflicts = conflictsBetween(here, there);
    return conflicts.length > 0 ? conflicts : undefined;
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

/** Rules out most pairs without aligning their texts. */
function mayConflict(here: Outline, there: Outline, { a, b, verdict }: Link): boolean {
  const changedUnits = (1 - verdict.similarity) * Math.min(a.units.length, b.units.length);
  if (here.negations !== there.negations && changedUnits <= 2 * MOST_SLACK) return true;
  return here.numbers.length > 0 && there.numbers.length > 0 && haveSwappedNumbers(here, there);
}
