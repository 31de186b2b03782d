/**
 * A PDF does not say where its paragraphs end, and release 0.1.0 guessed otherwise. What it stored may be one line,
 * or run from one paragraph into the next. Such a copy has not been edited while its letters still stand in a row.
 */
import { NOTE_MARK } from '../formats/extracted';
import { anyOf } from '../formats/patterns';
import { type Document, oncePerDocument, type Place } from '../index/document';
import { groupBy } from '../math/arrays';
import { foldCharacter } from '../text/characters';
import { overlap, type Span } from '../text/span';
import type { AcceptedCopy } from './accepted-copy';
import { bodyBlocksOf, isParagraph } from './neighbours';

const NUMBER_OR_LETTER = new RegExp(anyOf(`(?<number>\\d+|${NOTE_MARK})`, /[\p{L}\p{N}]/u), 'gu');
const ANY_NUMBER = '#';
const NUMBER_OF_NOTE = /^\d+/;

/** A text without its spaces and signs. That release stored a number where a note is called, so both have one sign. */
interface Letters {
  letters: string;
  /** Where each of the letters stands in the text. */
  offsets: number[];
  /** By its index in the letters: each number, or the mark of a note. */
  numbers: Map<number, string>;
}

function lettersOf(text: string): Letters {
  const pieces: string[] = [];
  const offsets: number[] = [];
  const numbers = new Map<number, string>();
  for (const { 0: found, index, groups } of text.matchAll(NUMBER_OR_LETTER)) {
    const isNumber = groups?.number !== undefined;
    if (isNumber) numbers.set(offsets.length, found);
    const piece = isNumber ? ANY_NUMBER : foldCharacter(found);
    pieces.push(piece);
    offsets.push(...Array<number>(piece.length).fill(index));
  }
  return { letters: pieces.join(''), offsets, numbers };
}

const lettersIn = oncePerDocument(({ text }) => lettersOf(text));

function hasNumbersAt(index: number, stored: Letters, present: Letters): boolean {
  return [...stored.numbers].every(([distance, number]) => {
    const presentNumber = present.numbers.get(index + distance);
    return presentNumber === number || presentNumber === NOTE_MARK;
  });
}

function stretchesOf(text: string, document: Document): Span[] {
  const stored = lettersOf(text);
  const present = lettersIn(document);
  const { length } = stored.letters;
  if (length === 0) return [];
  const stretches: Span[] = [];
  let index = present.letters.indexOf(stored.letters);
  while (index >= 0) {
    if (hasNumbersAt(index, stored, present)) {
      stretches.push({ start: present.offsets[index], end: present.offsets[index + length - 1] + 1 });
    }
    index = present.letters.indexOf(stored.letters, index + length);
  }
  return stretches;
}

/** A note was stored with its number, and is now a line of the text without it. */
function stretchesAsNote(text: string, document: Document): Span[] {
  if (!NUMBER_OF_NOTE.test(text)) return [];
  const stretches = stretchesOf(text.replace(NUMBER_OF_NOTE, ''), document);
  return stretches.filter(({ start }) => document.text[start - 1] === '\n');
}

/** For each time that a stored text stands in a PDF, the blocks that it lies in. Outside the body there are none. */
function blocksHolding(storedText: string, document: Document): Place[][] {
  const stretches = [...stretchesOf(storedText, document), ...stretchesAsNote(storedText, document)];
  const blocks = bodyBlocksOf(document);
  return stretches.map((stretch) => blocks.filter((block) => overlap(block, stretch)));
}

/** Copies with one text take its occurrences in turn, but for those that are still a paragraph by themselves. */
function blocksOfStandingCopies(copies: readonly AcceptedCopy[], document: Document): Map<AcceptedCopy, Place[]> {
  const blocksByCopy = new Map<AcceptedCopy, Place[]>();
  for (const [text, alike] of groupBy(copies, (accepted) => accepted.text)) {
    const isAsStored = (block: Place): boolean => isParagraph(block) && block.distinctText.key === alike[0].key;
    const occurrences = blocksHolding(text, document).filter((blocks) => !blocks.some(isAsStored));
    for (const [i, blocks] of occurrences.slice(0, alike.length).entries()) blocksByCopy.set(alike[i], blocks);
  }
  return blocksByCopy;
}

/** One edit leaves one half of a text as it was. */
function blocksWithHalfOf({ text }: AcceptedCopy, document: Document): Place[] {
  const middle = Math.floor(text.length / 2);
  const halves = [text.slice(0, middle), text.slice(middle)];
  return halves.flatMap((half) => blocksHolding(half, document).flat());
}

/** The blocks of each copy that is not edited. A line that is as it was does not vouch for an edited one beside it. */
export function uneditedBlocksOf(copies: readonly AcceptedCopy[], document: Document): Map<AcceptedCopy, Place[]> {
  const standing = blocksOfStandingCopies(copies, document);
  const edited = copies.filter((accepted) => accepted.entry.keepInSync && !standing.has(accepted));
  const editedBlocks = new Set(edited.flatMap((accepted) => blocksWithHalfOf(accepted, document)));
  return new Map([...standing].filter(([, blocks]) => !blocks.some((block) => editedBlocks.has(block))));
}
