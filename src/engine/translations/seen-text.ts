/** The source of a place, less the numbers that its translation need not have. */
import { textOf } from '../counterparts/values';
import { anyOf, sequence } from '../formats/patterns';
import type { Place } from '../index/document';
import { blanked } from '../text/markup';

const ADDRESS = anyOf(/\]\([^)]*\)/, /\]\[[^\]]*\]/, /https?:\/\/[!-~]+/);
/** Addresses, tags, entities and the directives of site generators. */
const UNSEEN = new RegExp(anyOf(ADDRESS, /<[a-z/!][^>]*>/, /&#?\w+;/, /\{[*{%#][^}]*\}/), 'gi');
/** A raised number that is no link may be an exponent. */
const RAISED_LINK = sequence(anyOf(/<sup\b[^>]*><a\b[^>]*>/, /<a\b[^>]*><sup\b[^>]*>/), /\d+/);
/** Notes and citations are counted on through a book, so one more or less changes the marks of all later ones. */
const NOTE_MARK = new RegExp(anyOf(/\[\^\w+\]/, /\[\d{1,3}\]/, RAISED_LINK), 'gi');
/** The number of a step, which a translation may count differently. The point within a number does not end one. */
const LEADING_NUMBER = /^[\s*(（]*\d+(?:\.\d+)*(?:\.(?!\d)|[)、）])/;
/** A formula is no prose, but a reader sees its numbers. */
const OPENS_FORMULA = /^(?:\$|\\[([]|:math:|(?:stem|latexmath):)/;
const DIGIT = /\d/g;

function hasDigit(text: string): boolean {
  return text.search(DIGIT) >= 0;
}

/** Such as the width of a picture, or the name of a label. */
function withoutDigitsOfMarkup(text: string, place: Place): string {
  if (!hasDigit(text)) return text;
  const source = textOf(place);
  let result = '';
  for (const { start, end, shown } of place.document.format.markup(source)) {
    const showsDigits = hasDigit(shown) || OPENS_FORMULA.test(source.slice(start, end));
    if (showsDigits) continue;
    result += text.slice(result.length, start);
    result += blanked(text.slice(start, end), DIGIT);
  }
  return result + text.slice(result.length);
}

/** With blanks for what is left out, so that offsets hold. */
export function seenTextOf(place: Place): string {
  const withoutNotes = blanked(textOf(place), NOTE_MARK);
  const seen = withoutDigitsOfMarkup(blanked(withoutNotes, UNSEEN), place);
  return blanked(seen, LEADING_NUMBER);
}
