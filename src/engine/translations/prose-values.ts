/** The number or the code value in which a paragraph, an item or a cell differs from its translation. */
import type { Conflict } from '../conflicts/conflicts';
import { pointsElsewhere } from '../conflicts/quantities';
import { conflictOfValues, textOf } from '../counterparts/values';
import type { Place } from '../index/document';
import type { Span } from '../text/span';
import { seenTextOf } from './seen-text';
import { mayBeConverted, mentions, writtenNumbersIn } from './written-numbers';

const CODE_SPAN = /`([^`\n]+)`/g;
export const SWITCH = /^(?:true|false)$/i;

export function within({ document, start }: Place, span: Span): Place {
  return { document, start: start + span.start, end: start + span.end };
}

function partsOf(digits: string): number {
  return digits.split('.').length;
}

/** The marks of notes are gone from a seen text, so a bracket that is left opens a range, as in [0, 100]. */
function isReference(number: Span, seenText: string): boolean {
  return pointsElsewhere(number, seenText.replaceAll('[', ' '));
}

/** Only if each side has one number that the other lacks. With more, the two say different things. */
function differingNumber(source: Place, translated: Place): Conflict | undefined {
  const sourceText = seenTextOf(source);
  const translatedText = seenTextOf(translated);
  const sourceNumbers = writtenNumbersIn(sourceText);
  const translatedNumbers = writtenNumbersIn(translatedText);
  if (sourceNumbers.length !== translatedNumbers.length) return undefined;
  if (sourceNumbers.every(({ digits }, i) => digits === translatedNumbers[i].digits)) return undefined;
  const lost = sourceNumbers.filter((number) => !mentions(translatedText, number));
  const gained = translatedNumbers.filter((number) => !mentions(sourceText, number));
  if (new Set(lost.map(({ digits }) => digits)).size !== 1 || lost.length !== gained.length) return undefined;
  if (Math.abs(partsOf(lost[0].digits) - partsOf(gained[0].digits)) > 1) return undefined;
  // Words such as "Figure" are known in few languages, so one side is enough to tell.
  if (isReference(lost[0], sourceText) || isReference(gained[0], translatedText)) return undefined;
  if (mayBeConverted(lost[0], sourceText, gained[0], translatedText)) return undefined;
  return conflictOfValues(within(source, lost[0]), within(translated, gained[0]));
}

function codeSpansIn(place: Place): Place[] {
  const spans = textOf(place).matchAll(CODE_SPAN);
  return Array.from(spans, ({ index, 1: code }) => within(place, { start: index + 1, end: index + 1 + code.length }));
}

/** Its letters and digits. */
export function bare(code: string): string {
  return code.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

function withoutDigits(code: string): string {
  return code.replace(/\d+(?:\.\d+)*/g, '0');
}

/** Any other pair of code spans may be an example that was translated, or two things that are mentioned. */
function areValuesOfOneThing(a: string, b: string): boolean {
  if (SWITCH.test(a) && SWITCH.test(b)) return true;
  return /[a-z]/i.test(a) && withoutDigits(a) === withoutDigits(b);
}

function differingCode(source: Place, translated: Place): Conflict | undefined {
  const sourceSpans = codeSpansIn(source);
  const translatedSpans = codeSpansIn(translated);
  if (sourceSpans.length === 0 || sourceSpans.length !== translatedSpans.length) return undefined;
  const lost = sourceSpans.filter((span) => !bare(textOf(translated)).includes(bare(textOf(span))));
  const gained = translatedSpans.filter((span) => !bare(textOf(source)).includes(bare(textOf(span))));
  if (lost.length !== 1 || gained.length !== 1) return undefined;
  return areValuesOfOneThing(textOf(lost[0]), textOf(gained[0])) ? conflictOfValues(lost[0], gained[0]) : undefined;
}

/** Its `here` is in the source. */
export function conflictInProse(source: Place, translated: Place): Conflict | undefined {
  return differingCode(source, translated) ?? differingNumber(source, translated);
}
