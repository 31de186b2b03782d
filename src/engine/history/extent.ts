/**
 * How much of a text an edit changed. The writer of an edit can judge it at a glance. Of a past one nobody is there to
 * ask, so it counts only if it corrects the text, and does not put another in its place.
 */
import type { DuplicateIndex } from '../index/duplicate-index';
import { wordsIn } from '../matching/verifier';
import { align } from '../metrics/alignment';
import { totalLength } from '../metrics/run';
import { lengthOf } from '../text/span';
import { readUnits } from '../text/unit-reader';
import type { FormerCopy } from './former-copy';
import type { Spot } from './spots';
import type { Weight } from './weight';

/** What an edit must leave of a text to be a correction. Both are shares of the text's earlier units. */
interface Limits {
  leastKept: number;
  mostAdded: number;
}

/** A shorter text is the same in two places by chance. */
const FEWEST_WORDS = 8;
const CORRECTION: Limits = { leastKept: 0.55, mostAdded: 1 };
const SMALL_CORRECTION: Limits = { leastKept: 0.75, mostAdded: 0.3 };
/** A commit that writes more sentences of a page than this revises it, and does not set out to correct one. */
const MOST_WRITTEN_BY_FIX = 12;
/** A sentence of fewer words may be a stock phrase. */
const FEWEST_WORDS_OF_SENTENCE = 12;
/** A text with more copies than this is the house's way to say a thing. */
const MOST_COPIES_OF_REWORDED = 5;
/** A part that is less of its block than this is one sentence among others. */
const MOST_OF_BLOCK = 0.6;

function unitsOf(source: string, { kind, place }: Spot): Int32Array {
  return readUnits(source, kind === 'code' ? [] : place.document.format.markup(source)).hashes;
}

function keepsWithin({ leastKept, mostAdded }: Limits, earlier: Int32Array, later: Int32Array): boolean {
  const kept = totalLength(align(earlier, later));
  return kept >= earlier.length * leastKept && later.length - kept <= earlier.length * mostAdded;
}

/** Examples, headings and the entries of one page are often the same at first, and then each goes its own way. */
function isOftenAdapted({ changed, stale }: FormerCopy): boolean {
  return stale.kind === 'code' || stale.kind === 'heading' || stale.place.document === changed.place.document;
}

function isStockPhrase({ stale }: FormerCopy, words: number): boolean {
  return words < FEWEST_WORDS_OF_SENTENCE && lengthOf(stale.part) < lengthOf(stale.place) * MOST_OF_BLOCK;
}

/** Whether the text is long enough to be a copy, and a past edit small enough to hold for the copy too. */
export function isOfTellingExtent(copy: FormerCopy, index: DuplicateIndex): boolean {
  const { edit, changed, stale } = copy;
  const earlier = unitsOf(copy.earlier, stale);
  const words = wordsIn(earlier);
  if (words < FEWEST_WORDS || index.isBoilerplate(earlier)) return false;
  if (!edit.commit) return true;

  const later = unitsOf(changed.place.document.source(changed.part), changed);
  if (isOftenAdapted(copy)) {
    return edit.writtenWith <= MOST_WRITTEN_BY_FIX && keepsWithin(SMALL_CORRECTION, earlier, later);
  }
  return keepsWithin(isStockPhrase(copy, words) ? SMALL_CORRECTION : CORRECTION, earlier, later);
}

/** Whether a past edit is too slight to raise. A page that is revised may reword what many others are right to keep. */
export function isTooSlight({ edit, copyCount }: FormerCopy, weight: Weight): boolean {
  if (!edit.commit || weight === 'substance') return false;
  return weight === 'look' || (copyCount > MOST_COPIES_OF_REWORDED && edit.writtenWith > MOST_WRITTEN_BY_FIX);
}
