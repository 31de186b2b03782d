import { toSimplified } from '../text/simplified';

const DECIMAL_POINT = String.raw`(?<=\d)\.\d`;
const MINUS_SIGN = String.raw`(?<![\p{L}\d])-\d`;
const SEPARATOR = /[\s\p{P}\p{C}`~]/u.source;
/** Spaces and punctuation, but not the point or the sign of a number. */
const GAP = new RegExp(`(?:(?!${DECIMAL_POINT}|${MINUS_SIGN})${SEPARATOR})+`, 'gu');
/** A character of a script that puts spaces between its words. */
const SPACED = /[^\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

/**
 * A text's characters with case, width and Traditional forms folded. One space stays between words of a spaced script.
 */
export function charactersOf(text: string): string[] {
  const folded = toSimplified(text.normalize('NFKC').toLowerCase());
  const characters = Array.from(folded.replace(GAP, ' ').trim());
  const separatesWords = (at: number): boolean => SPACED.test(characters[at - 1]) && SPACED.test(characters[at + 1]);
  return characters.filter((character, at) => character !== ' ' || separatesWords(at));
}

/** A window of `size` characters, slid along a text. */
export function ngramsOf(characters: readonly string[], size: number): string[] {
  const ngrams: string[] = [];
  for (let at = 0; at + size <= characters.length; at++) {
    let ngram = characters[at];
    for (let i = 1; i < size; i++) ngram += characters[at + i];
    ngrams.push(ngram);
  }
  return ngrams;
}
