/** What has been done to a copy since it was accepted, and whether another copy has had the same. */
import { hunksBetween } from '../edits/hunks';
import { type EarlierText, Merge, type MergeInput } from '../edits/merge';
import { contextOf, tokenisePlace } from '../edits/target';
import { TokenNumbering } from '../edits/token-keys';
import { formatOfPath } from '../formats/formats';
import { plainText } from '../formats/plain-text';
import type { Place } from '../index/document';
import { sourceOfToken, tokenise, type TokenisedSource } from '../inline/tokens';
import { gapContents } from '../matching/gaps';
import type { Span } from '../text/span';
import { readUnits } from '../text/unit-reader';
import type { RecognisedCopy } from './accepted-copy';
import { isParagraph } from './neighbours';

/** The accepted text, read where it stood then: its relative links count from there. */
function earlierTextOf({ accepted, place }: RecognisedCopy): EarlierText {
  const { source, path } = accepted;
  if (source === undefined) return { source: accepted.text, document: { path, text: '', format: plainText } };
  if (path === place.document.path) return { source };
  const context = contextOf(place);
  const earlierFormat = formatOfPath(path);
  const isConverted = earlierFormat !== undefined && earlierFormat !== formatOfPath(place.document.path);
  return { source, document: { path, text: context.text, format: isConverted ? earlierFormat : context.format } };
}

export function mergeOf(edited: RecognisedCopy, stale: RecognisedCopy): MergeInput {
  return { earlier: earlierTextOf(edited), changed: edited.place, stale: stale.place };
}

function unitsOf(place: Place): Int32Array {
  return isParagraph(place) ? place.distinctText.units : readUnits(place.document.prose(place)).hashes;
}

function differencesBetween(a: Int32Array, b: Int32Array): string {
  return gapContents(a, b).join(';');
}

/** Without a stored source, only a change to the units shows. */
function editOfProse({ accepted, place }: RecognisedCopy): string | undefined {
  const hasSameUnits = isParagraph(place) && place.distinctText.key === accepted.key;
  if (hasSameUnits || place.document.prose(place) === accepted.text) return undefined;
  return `${accepted.key} ${unitsOf(place).join()}`;
}

function wordsOf(text: TokenisedSource, { start, end }: Span): string[] {
  return text.tokens.slice(start, end).map((token) => sourceOfToken(text, token));
}

/** A key that copies share if they have had the very same edit. Nothing for a copy that is not edited. */
export function editKeyOf(copy: RecognisedCopy): string | undefined {
  const { accepted, place } = copy;
  if (accepted.source === undefined) return editOfProse(copy);
  if (accepted.source === place.document.source(place)) return undefined;
  const earlier = tokenise(accepted.source, earlierTextOf(copy).document ?? contextOf(place));
  const present = tokenisePlace(place);
  const numbering = new TokenNumbering(earlier, present);
  const hunks = hunksBetween(numbering.numbersOf(earlier), numbering.numbersOf(present));
  if (hunks.length === 0) return undefined;
  return JSON.stringify(
    hunks.map((hunk) => [hunk.earlier.start, wordsOf(earlier, hunk.earlier), wordsOf(present, hunk.later)]),
  );
}

/** Whether two copies have the same units, or differ in them just as they did when they were accepted. */
function agreeInUnits(a: RecognisedCopy, b: RecognisedCopy): boolean {
  const present = differencesBetween(unitsOf(a.place), unitsOf(b.place));
  return present === '' || present === differencesBetween(a.accepted.units, b.accepted.units);
}

export function lacksEdit(stale: RecognisedCopy, edited: RecognisedCopy): boolean {
  // Measured from prose alone, markup that the copies always differed in would look like part of the edit.
  if (edited.accepted.source === undefined && agreeInUnits(edited, stale)) return false;
  const { missing, clashes } = new Merge(mergeOf(edited, stale));
  return missing.length + clashes.length > 0;
}
