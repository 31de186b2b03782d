/** The paragraphs of a source that changed in substance after they were translated. */
import { NEGATION } from '../conflicts/negation';
import { placeIn } from '../counterparts/pair';
import { textOf } from '../counterparts/values';
import { enabledParts } from '../formats/disabling';
import { Layout, packParts } from '../formats/layout';
import { Document, type Place } from '../index/document';
import { type Alignment, alignPages } from './alignment';
import { literalsIn } from './literals';
import { type Element, sectionsOf } from './outline';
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
const WORD = /\p{sc=Han}|[^\P{L}\p{sc=Han}]+/gu;
/** An edit that adds or removes fewer words, and no fact, is polish. */
const FEWEST_WORDS = 8;
/** In a language whose length is known only roughly, a smaller change of the gap in length tells nothing. */
const TELLING_GAP = 0.1;

/** Without addresses, tags, punctuation and spaces. */
function wordsOnly(text: string): string {
  return text.replace(NOT_WORDS, '').toLowerCase();
}

/** Whether two texts differ only in formatting and addresses. */
export function haveSameWords(a: string | undefined, b: string | undefined): boolean {
  return a !== undefined && b !== undefined && wordsOnly(a) === wordsOnly(b);
}

function withText({ path, format }: Document, text: string): Document {
  const document = new Document(path, text, format);
  document.layout = new Layout(packParts(enabledParts(text, format)));
  return document;
}

function counterpartsIn({ sections }: Alignment): Map<Element, Element> {
  return new Map(sections.flatMap(({ elements }) => elements.map(({ source, translated }) => [source, translated])));
}

function proseOf(place: Place): string {
  return place.document.prose(place).toLowerCase();
}

function wordCount(place: Place): number {
  return proseOf(place).match(WORD)?.length ?? 0;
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
  if (Math.abs(wordCount(now) - wordCount(before)) < FEWEST_WORDS) return false;
  const gapTo = (place: Place): number =>
    lengthGap(lengthInLetters(proseOf(place)), lengthInLetters(proseOf(translated)));
  return gapTo(now) > gapTo(before) - TELLING_GAP;
}

function hasOutgrown(now: Element, before: Element, translated: Element): boolean {
  if (now.kind === 'code') return haveSameWords(textOf(before), textOf(translated));
  return changesLiteral(now, before, translated) || onlyNegates(now, before) || changesLength(now, before, translated);
}

/** A paragraph whose translation has been edited since then, in any commit or in none, is taken to be up to date. */
export function changedSince(source: Document, translation: Document, last: LastTranslated): ChangedParagraph[] {
  if (source.text === last.sourceText) return [];
  const earlierWords = wordsOnly(last.sourceText);
  const earlierTranslatedWords = wordsOnly(last.translatedText);
  const earlierOf = counterpartsIn(alignPages(source, withText(source, last.sourceText)));
  const alignment = alignPages(source, translation);
  const translationOf = counterpartsIn(alignment);
  const isUnedited = (place: Place): boolean => earlierTranslatedWords.includes(wordsOnly(textOf(place)));
  const uneditedSections = new Set(
    alignment.sections.filter(({ translated }) => translated.elements.every(isUnedited)).map((pair) => pair.source),
  );

  return sectionsOf(source).flatMap((section) => {
    const lags = (now: Element): boolean => {
      const before = earlierOf.get(now);
      const translated = translationOf.get(now);
      if (before && translated) {
        if (haveSameWords(textOf(now), textOf(before))) return false;
        return isUnedited(translated) && hasOutgrown(now, before, translated);
      }
      if (before || translated || !uneditedSections.has(section)) return false;
      const isNew = !earlierWords.includes(wordsOnly(textOf(now)));
      return isNew && (now.kind === 'code' || wordCount(now) >= FEWEST_WORDS);
    };
    return section.elements.filter(lags).map((now) => {
      const translated = translationOf.get(now);
      return { place: placeIn(source, now), translated: translated && placeIn(translation, translated) };
    });
  });
}
