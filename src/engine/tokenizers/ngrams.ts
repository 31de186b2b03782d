import { toSimplified } from '../text/simplified';

/** Spaces and punctuation, but not the point or the sign of a number. */
const GAP = /(?:(?!(?<=\d)\.\d|(?<![\p{L}\d])-\d)[\s\p{P}\p{C}`~])+/gu;
const SPACED = /[^\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

/** A text's characters with case, width and Traditional forms folded. One space stays between words of a spaced script. */
export function charactersOf(text: string): string[] {
  const characters = Array.from(toSimplified(text.normalize('NFKC').toLowerCase()).replace(GAP, ' ').trim());
  return characters.filter(
    (character, i) => character !== ' ' || (SPACED.test(characters[i - 1]) && SPACED.test(characters[i + 1])),
  );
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
