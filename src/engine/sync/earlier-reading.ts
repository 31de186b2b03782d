/**
 * A baseline from release 0.1.0 holds each copy as that release read it: with words that are markup, such as the
 * description of a picture, without the value of a formula, or with a term and its definition as one paragraph.
 * Such a copy has not been edited.
 */
import { pdf } from '../formats/extracted';
import { type Document, oncePerDocument, type Place } from '../index/document';
import { groupBy } from '../math/arrays';
import { hashSequence } from '../math/hash';
import { foldCharacter } from '../text/characters';
import { withoutMarkup } from '../text/markup';
import { lengthOf } from '../text/span';
import { readUnits } from '../text/unit-reader';
import type { AcceptedCopy } from './accepted-copy';
import { uneditedBlocksOf } from './earlier-pdf-reading';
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

/** Those of the blocks that a copy was stored from which it now stands for. */
function placesAmong(blocks: readonly Place[], { entry }: AcceptedCopy): Place[] {
  // Different blocks of one document must not be kept in sync with each other.
  const longest = blocks.toSorted((a, b) => lengthOf(b) - lengthOf(a)).slice(0, 1);
  return entry.keepInSync ? longest : blocks.filter(isParagraph);
}

function withPresentMarkup(accepted: AcceptedCopy, document: Document): AcceptedCopy[] {
  const places = placesAmong(blocksStoredAs(accepted.text, document), accepted);
  return places.length === 0 ? [accepted] : places.map((place) => copyAt(place, accepted));
}

/** What each copy is read as. One that is missing stays as it was stored. */
type Readings = Map<AcceptedCopy, AcceptedCopy[]>;

/** Several stored lines may be one paragraph now. The first stands for it, and the others for nothing. */
function readInPdf(copies: readonly AcceptedCopy[], document: Document, taken: Set<Place>): Readings {
  const readings: Readings = new Map();
  const syncedFirst = copies.toSorted((a, b) => Number(!a.entry.keepInSync) - Number(!b.entry.keepInSync));
  for (const [accepted, blocks] of uneditedBlocksOf(syncedFirst, document)) {
    const places = placesAmong(blocks, accepted).filter((place) => !taken.has(place));
    for (const place of places) taken.add(place);
    const presentCopies = places.map((place) => copyAt(place, accepted));
    readings.set(accepted, presentCopies);
  }
  return readings;
}

function readAgain(copies: readonly AcceptedCopy[], document: Document): Readings {
  const paragraphsByKey = groupBy(document.paragraphs, ({ distinctText }) => distinctText.key);
  const asStored = new Set<Place>();
  const missed: AcceptedCopy[] = [];
  for (const accepted of copies) {
    const paragraph = paragraphsByKey.get(accepted.key)?.pop();
    if (paragraph) asStored.add(paragraph);
    else missed.push(accepted);
  }
  const isPdf = document.format === pdf;
  const readings: Readings = new Map(isPdf ? readInPdf(missed, document, asStored) : []);
  for (const accepted of missed) {
    if (!readings.has(accepted)) readings.set(accepted, withPresentMarkup(accepted, document));
  }
  return readings;
}

function isFromFirstRelease({ neighbours, source }: AcceptedCopy): boolean {
  return neighbours === '' && source === undefined;
}

/** The copies of a baseline that are from the first release. Each version of a document is looked at once. */
export class FirstReleaseCopies {
  readonly all: readonly AcceptedCopy[];
  readonly #byPath: Map<string, AcceptedCopy[]>;
  readonly #readings = new WeakMap<Document, Readings>();

  constructor(acceptedCopies: readonly AcceptedCopy[]) {
    this.all = acceptedCopies.filter(isFromFirstRelease);
    this.#byPath = groupBy(this.all, ({ path }) => path);
  }

  /** Any accepted copy as its document is read by this release. That may be as several, or as none. */
  inPresentReading(accepted: AcceptedCopy, document: Document | undefined): AcceptedCopy[] {
    if (!isFromFirstRelease(accepted) || !document) return [accepted];
    const readings = this.#readings.get(document) ?? readAgain(this.#byPath.get(accepted.path) ?? [], document);
    this.#readings.set(document, readings);
    return readings.get(accepted) ?? [accepted];
  }
}
