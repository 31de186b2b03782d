import { rowKeyOf, sourceOfPart } from '../counterparts/parts';
import type { Group } from '../findings/groups';
import type { Document, Paragraph, Place } from '../index/document';
import { wordsIn } from '../matching/verifier';
import { readUnits } from '../text/unit-reader';
import type { ChosenRun, ChosenStep } from './chosen-runs';
import type { Step } from './runs';
import { savedWordsOf, wordsOfAll } from './shared-words';
import {
  haveSameParts,
  headingAbove,
  isParagraph,
  partOf,
  partsIn,
  placeOf,
  samePartFinder,
  type Stretch,
  stretchesOf,
} from './stretches';

/** What all the places of a section have. */
export interface SectionContents {
  /** Those outside tables. */
  paragraphs: number;
  /** Those with a cell that is long enough to be compared. */
  tableRows: number;
  codeBlocks: number;
}

/** A run of matched paragraphs, with the headings, short lines, table rows and code between and around them. */
export interface Section {
  /** A hash of its groups' ids, and never the id of a group. */
  id: string;
  /** Two or more, in the order of `comparePlaces`. Each runs from the start of a part to the end of one. */
  places: Place[];
  /** Its matched paragraphs, from top to bottom. A step has one for each place. */
  steps: readonly Step[];
  /** Each once. They may have further copies elsewhere. */
  groups: Group[];
  /** Where sections overlap, a paragraph belongs to the one that repeats most. These belong to this one. */
  ownParagraphs: readonly Paragraph[];
  /** The first heading in its first place, or else the one above that, as a reader sees it. */
  heading: string | undefined;
  contents: SectionContents;
  /** Whether every place has the same parts with the same source, but for white space. */
  isIdentical: boolean;
  /** The length of the prose that the first place has in common with the others. Code does not count. */
  words: number;
  /** The words of prose that would go if the places were merged, less those that another section saves. */
  savedWords: number;
  /** Unlike `savedWords`, which compares the texts when it is first read, this costs nothing. */
  savedWordsAtMost: number;
}

/** The id that some dialects of Markdown let a heading end with. */
const ANCHOR = /\s?\{ ?#[^{}]*\}$/;

function wordsOfPart(document: Document, part: number): number {
  if (document.layout.kindAt(part) === 'code') return 0;
  const source = sourceOfPart(document, part);
  return wordsIn(readUnits(source, document.format.markup(source)).hashes);
}

function contentsOf(document: Document, parts: readonly number[]): SectionContents {
  const { layout } = document;
  const isCell = (part: number): boolean => layout.kindAt(part) === 'tableCell';
  const paragraphs = parts.filter((part) => isParagraph(document, part));
  return {
    paragraphs: paragraphs.filter((part) => !isCell(part)).length,
    tableRows: new Set(paragraphs.filter(isCell).map((cell) => rowKeyOf(document, cell))).size,
    codeBlocks: parts.filter((part) => layout.kindAt(part) === 'code').length,
  };
}

function headingOf({ document, first }: Stretch, steps: readonly Step[]): string | undefined {
  const { layout } = document;
  const opening = partsIn({ document, first, last: partOf(steps[0].paragraphs[0]) });
  const heading = opening.find((part) => layout.kindAt(part) === 'heading') ?? headingAbove(document, first);
  return heading === undefined ? undefined : document.prose(layout.spanAt(heading)).replace(ANCHOR, '');
}

/** The parts of a stretch, other than paragraphs, whose keys some other stretches all have. */
function sharedShortParts(stretch: Stretch, others: readonly Stretch[]): number[] {
  let shared = partsIn(stretch).filter((part) => !isParagraph(stretch.document, part));
  for (const other of others) {
    if (shared.length === 0) break;
    const hasSame = samePartFinder(other);
    shared = shared.filter((part) => hasSame(stretch.document, part));
  }
  return shared;
}

function savedWordsOfStep({ group, paragraphs, ownParagraphs }: ChosenStep): number {
  return savedWordsOf(ownParagraphs, group, ownParagraphs.length < paragraphs.length);
}

export function describeRun({ id, steps }: ChosenRun): Section {
  const stretches = stretchesOf(steps);
  const [leading] = stretches;
  const { document } = leading;
  const differing = stretches.slice(1).filter((other) => !haveSameParts(leading, other));
  const shortParts = sharedShortParts(leading, differing);
  const shortWords = shortParts.reduce((sum, part) => sum + wordsOfPart(document, part), 0);
  const paragraphs = steps.map((step) => step.paragraphs[0]);
  const paragraphWords = wordsOfAll(paragraphs);
  const words = paragraphWords + shortWords;
  // The short parts go from as many places as the paragraphs do, on average.
  const withShortParts = (saved: number): number => Math.round(words * (saved / paragraphWords));
  const ownParagraphs = steps.flatMap((step) => step.ownParagraphs);
  let savedWords: number | undefined;
  return {
    id,
    places: stretches.map(placeOf),
    steps,
    groups: [...new Set(steps.map(({ group }) => group))],
    ownParagraphs,
    get heading() {
      return headingOf(leading, steps);
    },
    contents: contentsOf(document, [...paragraphs.map(partOf), ...shortParts]),
    isIdentical: differing.length === 0,
    words: Math.round(words),
    get savedWords() {
      savedWords ??= withShortParts(steps.reduce((sum, step) => sum + savedWordsOfStep(step), 0));
      return savedWords;
    },
    savedWordsAtMost: withShortParts(wordsOfAll(ownParagraphs)),
  };
}
