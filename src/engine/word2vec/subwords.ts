import { ngramsOf } from '../tokenizers/ngrams';
import { isHan } from '../tokenizers/words';

/** Longer words are addresses and codes, whose parts mean nothing. */
const LONGEST_WORD = 30;

/** The character n-grams of a word: of one and two characters in Chinese, and otherwise of three to five, with its ends marked. */
export function subwordsOf(word: string): string[] {
  if (word.length > LONGEST_WORD) return [];
  if (isHan(word)) return [1, 2].flatMap((size) => ngramsOf(Array.from(word), size));
  return [3, 4, 5].flatMap((size) => ngramsOf(Array.from(`<${word}>`), size));
}
