import { ngramsOf } from '../tokenizers/ngrams';
import { isHan } from '../tokenizers/words';

/** Longer words are addresses and codes, whose parts mean nothing. */
const LONGEST_WORD = 30;
const HAN_NGRAM_SIZES = [1, 2];
const OTHER_NGRAM_SIZES = [3, 4, 5];

/** The character n-grams of a word. Unless it is Chinese, its ends are marked first, as in fastText. */
export function subwordsOf(word: string): string[] {
  if (word.length > LONGEST_WORD) return [];
  if (isHan(word)) return HAN_NGRAM_SIZES.flatMap((size) => ngramsOf(Array.from(word), size));
  return OTHER_NGRAM_SIZES.flatMap((size) => ngramsOf(Array.from(`<${word}>`), size));
}
