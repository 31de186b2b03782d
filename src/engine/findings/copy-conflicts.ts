import { type Conflict, CONFLICT_SIMILARITY, conflictsFrom, FEWEST_WORDS_WITHIN_FILE } from '../conflicts/conflicts';
import { type Disagreement, disagreementOf, MOST_SLACK, reversed } from '../conflicts/disagreement';
import { haveSwapped, type Outline, outlineOfFacts } from '../conflicts/fact-outline';
import { literalsIn } from '../conflicts/literals';
import { poleWordsIn } from '../conflicts/opposites';
import { areOfTwoVersions, isRecordOfItsTime } from '../conflicts/records';
import type { Excerpt } from '../conflicts/side';
import type { DistinctText } from '../index/distinct-text';
import type { Document, Paragraph } from '../index/document';
import type { Link } from '../index/link';

/** The latest spellings of a text that are remembered. It bounds the search among them. */
const MOST_SPELLINGS = 8;

/** Whether a link's texts are close enough to be one statement. */
export function canConflict({ verdict }: Link): boolean {
  return verdict.kind !== 'reworded' && verdict.similarity >= CONFLICT_SIMILARITY;
}

/**
 * One way in which a distinct text is written. Its copies may differ in what normalisation drops, such as the colon of
 * 1:30, so disagreements are remembered for each spelling and not for the text.
 */
interface Spelling extends Excerpt {
  outline: Outline;
  /** Its literals, and its words that have an opposite. They are read only for texts that are nearly the same. */
  values?: string[];
  /** What has been found between this spelling and others. Null where they agree. */
  known?: WeakMap<Spelling, Disagreement | null>;
}

function valuesOf(spelling: Spelling): string[] {
  spelling.values ??= [...poleWordsIn(spelling.source), ...literalsIn(spelling.source).map(({ text }) => text)];
  return spelling.values;
}

/** Rules out most pairs without aligning their texts. */
function mayDisagree(here: Spelling, there: Spelling, { a, b, verdict }: Link): boolean {
  if (haveSwapped(here.outline.numbers, there.outline.numbers)) return true;
  const changedUnits = (1 - verdict.similarity) * Math.min(a.units.length, b.units.length);
  if (changedUnits > 2 * MOST_SLACK) return false;
  if (here.outline.negations !== there.outline.negations) return true;
  return Math.abs(a.units.length - b.units.length) <= MOST_SLACK && haveSwapped(valuesOf(here), valuesOf(there));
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

  between(here: Paragraph, there: Paragraph, link: Link): Conflict[] {
    if (!canConflict(link) || this.isInRecord(here) || this.isInRecord(there)) return [];
    const words = Math.min(here.distinctText.words, there.distinctText.words);
    if (here.document === there.document && words < FEWEST_WORDS_WITHIN_FILE) return [];
    const disagreement = this.disagreement(here, there, link);
    if (!disagreement || areOfTwoVersions(here.document.path, there.document.path)) return [];
    return conflictsFrom(disagreement, here, there);
  }

  /** What two linked paragraphs say differently, wherever they stand. */
  disagreement(here: Paragraph, there: Paragraph, link: Link): Disagreement | undefined {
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
