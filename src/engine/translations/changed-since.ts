/** The paragraphs of a source that changed in substance after they were translated. */
import { NEGATION } from '../conflicts/negation';
import { placeIn } from '../counterparts/pair';
import { textOf } from '../counterparts/values';
import { enabledParts } from '../formats/disabling';
import { Layout, packParts } from '../formats/layout';
import { Document, type Place } from '../index/document';
import { alignPages, type SectionPair } from './alignment';
import { literalsIn, untranslatedCodeOf } from './literals';
import type { Element } from './outline';
import { hasRoomFor } from './room';
import { lengthGap, lengthInLetters, marksIn } from './traits';

/** A page and its translation, as the commit that last translated it left them. */
export interface LastTranslated {
  commit: { id: string; date: string };
  sourceText: string;
  translatedText: string;
}

export interface ChangedParagraph {
  /** In the source. */
  place: Place;
  /** Missing if the paragraph is new. */
  translated: Place | undefined;
}

const NOT_WORDS = /\]\([^)]*\)|<[^>\n]*>|\{ ?#[^}\n]*\}|[^\p{L}\p{N}]/gu;
/** An edit that adds or removes fewer letters, and no fact, is polish. It is about eight words. */
const FEWEST_LETTERS = 45;
/** The length of a translation is known only roughly, and a smaller gap tells nothing. */
const TELLING_GAP = 0.15;
const LINES_TRIED_FIRST = 5;

/** Without addresses, tags, punctuation and spaces. */
function wordsOnly(text: string): string {
  return text.replace(NOT_WORDS, '').toLowerCase();
}

/** Whether two texts differ only in formatting and addresses. */
export function haveSameWords(a: string | undefined, b: string | undefined): boolean {
  if (a === undefined || b === undefined) return false;
  // The first lines that differ nearly always settle it, and save reading the rest.
  const linesA = a.split('\n');
  const linesB = b.split('\n');
  const first = linesA.findIndex((line, i) => line !== linesB[i]);
  const from = first < 0 ? linesA.length : first;
  const startA = wordsOnly(linesA.slice(from, from + LINES_TRIED_FIRST).join('\n'));
  const startB = wordsOnly(linesB.slice(from, from + LINES_TRIED_FIRST).join('\n'));
  return (startA.startsWith(startB) || startB.startsWith(startA)) && wordsOnly(a) === wordsOnly(b);
}

function earlierVersionOf({ path, format }: Document, text: string): Document {
  const document = new Document(path, text, format);
  document.layout = new Layout(packParts(enabledParts(text, format)));
  return document;
}

function counterpartsIn(sections: readonly SectionPair[]): Map<Element, Element> {
  return new Map(sections.flatMap(({ elements }) => elements.map(({ source, translated }) => [source, translated])));
}

function proseOf(place: Place): string {
  return place.document.prose(place).toLowerCase();
}

function lengthOf(place: Place): number {
  return lengthInLetters(proseOf(place));
}

/** The literals that a reader sees in one text and not in the other. */
function literalsOnlyIn(place: Place, other: Place): string[] {
  const seen = marksIn(proseOf(place));
  const otherWords = wordsOnly(textOf(other));
  return [...literalsIn(place)].filter((literal) => seen.has(literal) && !otherWords.includes(wordsOnly(literal)));
}

function changesLiteral(now: Place, before: Place, translated: Place): boolean {
  const translatedWords = wordsOnly(textOf(translated));
  const isTranslated = (literal: string): boolean => translatedWords.includes(wordsOnly(literal));
  return !literalsOnlyIn(now, before).every(isTranslated) || literalsOnlyIn(before, now).some(isTranslated);
}

/** Whether a "not" came or went, and nothing else did. */
function onlyNegates(now: Place, before: Place): boolean {
  const affirmed = (place: Place): string => wordsOnly(proseOf(place).replace(NEGATION, ''));
  const negations = (place: Place): number => proseOf(place).match(NEGATION)?.length ?? 0;
  return affirmed(now) === affirmed(before) && negations(now) !== negations(before);
}

/** If the translation had the text first, the edit brought their lengths closer. */
function changesLength(now: Place, before: Place, translated: Place): boolean {
  if (Math.abs(lengthOf(now) - lengthOf(before)) < FEWEST_LETTERS) return false;
  const gapTo = (place: Place): number => lengthGap(lengthOf(place), lengthOf(translated));
  return gapTo(now) > Math.max(gapTo(before), TELLING_GAP);
}

function haveSameCode(a: Place, b: Place): boolean {
  return haveSameWords(untranslatedCodeOf(a), untranslatedCodeOf(b));
}

function hasOutgrown(now: Element, before: Element, translated: Element): boolean {
  if (now.kind === 'code') return haveSameCode(before, translated) && !haveSameCode(now, translated);
  return changesLiteral(now, before, translated) || onlyNegates(now, before) || changesLength(now, before, translated);
}

/** The words of an earlier text, to look for those of a place in. Most pages never need them. */
class EarlierWords {
  #words: string | undefined;

  constructor(readonly text: string) {}

  has(place: Place): boolean {
    if (this.text.includes(textOf(place))) return true;
    this.#words ??= wordsOnly(this.text);
    return this.#words.includes(wordsOnly(textOf(place)));
  }
}

/** A new row or item is told as an omission, if it is one. */
function isWorthTranslating(element: Element): boolean {
  return element.kind === 'code' || (element.kind === 'paragraph' && lengthOf(element) >= FEWEST_LETTERS);
}

/** A paragraph whose translation has been edited since then, in any commit or in none, is taken to be up to date. */
export function changedSince(source: Document, translation: Document, last: LastTranslated): ChangedParagraph[] {
  if (source.text === last.sourceText) return [];
  const earlierSource = new EarlierWords(last.sourceText);
  const earlierTranslation = new EarlierWords(last.translatedText);
  const earlierOf = counterpartsIn(alignPages(source, earlierVersionOf(source, last.sourceText)).sections);

  return alignPages(source, translation).sections.flatMap((section) => {
    const translationOf = counterpartsIn([section]);
    const lags = (now: Element): boolean => {
      const before = earlierOf.get(now);
      const translated = translationOf.get(now);
      if (before && translated) {
        if (textOf(now) === textOf(before) || haveSameWords(textOf(now), textOf(before))) return false;
        return earlierTranslation.has(translated) && hasOutgrown(now, before, translated);
      }
      if (before || translated || earlierSource.has(now) || !isWorthTranslating(now)) return false;
      return section.translated.elements.every((each) => earlierTranslation.has(each)) && !hasRoomFor([now], section);
    };
    return section.source.elements.filter(lags).map((now) => {
      const translated = translationOf.get(now);
      return { place: placeIn(source, now), translated: translated && placeIn(translation, translated) };
    });
  });
}
