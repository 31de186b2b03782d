import { rowKeyOf, sourceOfPart } from '../counterparts/parts';
import type { Group } from '../findings/groups';
import type { Document, Paragraph, Place } from '../index/document';
import { wordsIn } from '../matching/verifier';
import { readUnits } from '../text/unit-reader';
import type { ChosenRun, ChosenStep } from './chosen-runs';
import type { Step } from './runs';
import { savedWordsOf } from './shared-words';
import { headingAbove, isParagraph, keyOfPart, partOf, partsIn, placeOf, type Stretch, stretchesOf } from './stretches';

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

/** The parts of the first stretch, other than paragraphs, whose keys all the stretches have. */
function sharedShortParts(stretch: Stretch, keys: readonly (readonly string[])[]): number[] {
  const keySets = keys.map((ofStretch) => new Set(ofStretch));
  const isShared = (key: string): boolean => keySets.every((set) => set.has(key));
  return partsIn(stretch).filter((part, i) => !isParagraph(stretch.document, part) && isShared(keys[0][i]));
}

function savedWordsOfStep({ group, paragraphs, ownParagraphs }: ChosenStep): number {
  return savedWordsOf(ownParagraphs, group, ownParagraphs.length < paragraphs.length);
}

export function describeRun({ id, steps }: ChosenRun): Section {
  const stretches = stretchesOf(steps);
  const { document } = stretches[0];
  const keys = stretches.map((stretch) => partsIn(stretch).map((part) => keyOfPart(stretch.document, part)));
  const shortParts = sharedShortParts(stretches[0], keys);
  const shortWords = shortParts.reduce((sum, part) => sum + wordsOfPart(document, part), 0);
  const paragraphs = steps.map((step) => step.paragraphs[0]);
  const paragraphWords = paragraphs.reduce((sum, { distinctText }) => sum + distinctText.words, 0);
  // The short parts go from as many places as the paragraphs do, on average.
  const mergedPlaces = steps.reduce((sum, step) => sum + savedWordsOfStep(step), 0) / paragraphWords;
  const words = paragraphWords + shortWords;
  return {
    id,
    places: stretches.map(placeOf),
    steps,
    groups: [...new Set(steps.map(({ group }) => group))],
    ownParagraphs: steps.flatMap((step) => step.ownParagraphs),
    heading: headingOf(stretches[0], steps),
    contents: contentsOf(document, [...paragraphs.map(partOf), ...shortParts]),
    isIdentical: new Set(keys.map((ofStretch) => ofStretch.join('\n'))).size === 1,
    words: Math.round(words),
    savedWords: Math.round(words * mergedPlaces),
  };
}
