/**
 * A baseline from release 0.1.0 holds each copy as that release read it: with words that are markup, such as the
 * description of a picture, without the value of a formula, or with a term and its definition as one paragraph.
 * Such a copy has not been edited.
 */
import { type Document, oncePerDocument, type Place } from '../index/document';
import { hashSequence } from '../math/hash';
import { foldCharacter } from '../text/characters';
import { withoutMarkup } from '../text/markup';
import { lengthOf } from '../text/span';
import { readUnits } from '../text/unit-reader';
import type { AcceptedCopy } from './accepted-copy';
import { bodyBlocksOf, isParagraph } from './neighbours';

const LETTER_OR_DIGIT = /[\p{L}\p{N}]/gu;

/** Markup can join two words or part them, so spaces do not count. */
function lettersOf(text: string): string {
  return (text.match(LETTER_OR_DIGIT) ?? []).map(foldCharacter).join('');
}

/** The units less the signs, which a source may spell as entities. */
function wordsOf(text: string): number[] {
  const { hashes, starts, ends } = readUnits(text);
  return Array.from(hashes).filter((_, i) => text.slice(starts[i], ends[i]).search(LETTER_OR_DIGIT) >= 0);
}

/** The index just past where `items` are found in order in `list`, with any gaps. Nothing, if they are not. */
function endOfSubsequence<Item>(items: ArrayLike<Item>, list: ArrayLike<Item>, from = 0): number | undefined {
  let found = 0;
  let at = from;
  for (; at < list.length && found < items.length; at++) {
    if (list[at] === items[found]) found++;
  }
  return found === items.length ? at : undefined;
}

function isSubsequence<Item>(items: ArrayLike<Item>, list: ArrayLike<Item>): boolean {
  return endOfSubsequence(items, list) !== undefined;
}

/** The letters that every release reads: those outside all markup. */
function plainLettersOf(block: Place): string {
  const source = block.document.source(block);
  const hidden = block.document.format.markup(source).map((piece) => ({ ...piece, shown: '' }));
  return lettersOf(withoutMarkup(source, hidden));
}

const plainLettersIn = oncePerDocument((document) => bodyBlocksOf(document).map(plainLettersOf));

/** The blocks in a row whose plain letters are all in a stored text, and which lack nothing of it. */
function blocksStoredAs(text: string, document: Document): readonly Place[] {
  const storedLetters = lettersOf(text);
  const storedWords = wordsOf(text);
  const lacksNothing = (row: readonly Place[]): boolean => {
    const source = document.source({ start: row[0].start, end: row[row.length - 1].end });
    const shownLetters = row.map((block) => lettersOf(document.prose(block))).join('');
    return isSubsequence(storedWords, wordsOf(source)) || isSubsequence(storedLetters, shownLetters);
  };
  const blocks = bodyBlocksOf(document);
  const plainLetters = plainLettersIn(document);
  for (let first = 0; first < blocks.length; first++) {
    let lettersUsed: number | undefined = 0;
    for (let last = first; last < blocks.length; last++) {
      lettersUsed = endOfSubsequence(plainLetters[last], storedLetters, lettersUsed);
      if (lettersUsed === undefined || plainLetters[last] === '') break;
      const row = blocks.slice(first, last + 1);
      if (lacksNothing(row)) return row;
    }
  }
  return [];
}

function copyAt(place: Place, accepted: AcceptedCopy): AcceptedCopy {
  const { document } = place;
  const source = document.source(place);
  const units = document.units(place).hashes;
  return {
    ...accepted,
    text: document.prose(place),
    // A block that is too short to be a paragraph is recognised only if its source is known.
    source: isParagraph(place) ? undefined : source,
    units,
    key: hashSequence(units, units.length),
  };
}

function readAgain(accepted: AcceptedCopy, document: Document): AcceptedCopy[] {
  if (document.paragraphs.some(({ distinctText }) => distinctText.key === accepted.key)) return [accepted];
  const blocks = blocksStoredAs(accepted.text, document);
  // Different blocks of one document must not be kept in sync with each other.
  const longest = blocks.toSorted((a, b) => lengthOf(b) - lengthOf(a)).slice(0, 1);
  const places = accepted.entry.keepInSync ? longest : blocks.filter(isParagraph);
  return places.length === 0 ? [accepted] : places.map((place) => copyAt(place, accepted));
}

const readings = new WeakMap<AcceptedCopy, { document: Document; copies: AcceptedCopy[] }>();

export function isFromFirstRelease({ neighbours, source }: AcceptedCopy): boolean {
  return neighbours === '' && source === undefined;
}

/** An accepted copy as its document is read by this release. That may be as several. */
export function inPresentReading(accepted: AcceptedCopy, document: Document | undefined): AcceptedCopy[] {
  if (!isFromFirstRelease(accepted) || !document) return [accepted];
  const known = readings.get(accepted);
  if (known?.document === document) return known.copies;
  const copies = readAgain(accepted, document);
  readings.set(accepted, { document, copies });
  return copies;
}
