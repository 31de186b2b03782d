/**
 * A baseline from release 0.1.0 holds each copy as that release read it: with words that are markup, such as the
 * description of a picture, or with a term and its definition as one paragraph. Such a copy has not been edited.
 */
import type { Document, Place } from '../index/document';
import { hashSequence } from '../math/hash';
import { foldCharacter } from '../text/characters';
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

/** The blocks in a row that show no letter which is not in a stored text, and whose source has all of its words. */
function blocksStoredAs(text: string, document: Document): readonly Place[] {
  const storedLetters = lettersOf(text);
  const storedWords = wordsOf(text);
  const blocks = bodyBlocksOf(document);
  const shownLetters = blocks.map((block) => lettersOf(document.prose(block)));
  for (let first = 0; first < blocks.length; first++) {
    let lettersUsed: number | undefined = 0;
    for (let last = first; last < blocks.length; last++) {
      lettersUsed = endOfSubsequence(shownLetters[last], storedLetters, lettersUsed);
      if (lettersUsed === undefined || shownLetters[last] === '') break;
      const source = document.source({ start: blocks[first].start, end: blocks[last].end });
      if (endOfSubsequence(storedWords, wordsOf(source)) !== undefined) return blocks.slice(first, last + 1);
    }
  }
  return [];
}

function copyAt(place: Place, accepted: AcceptedCopy): AcceptedCopy {
  const { document } = place;
  const source = document.source(place);
  const units = readUnits(source, document.format.markup(source)).hashes;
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

/** An accepted copy as its document is read by this release. That may be as several. */
export function inPresentReading(accepted: AcceptedCopy, document: Document | undefined): AcceptedCopy[] {
  const isFromFirstRelease = accepted.neighbours === '' && accepted.source === undefined;
  if (!isFromFirstRelease || !document) return [accepted];
  const known = readings.get(accepted);
  if (known?.document === document) return known.copies;
  const copies = readAgain(accepted, document);
  readings.set(accepted, { document, copies });
  return copies;
}
