import { stemmer } from 'stemmer';
import type { Sparse } from '../math/vectors';
import type { Segmenter } from '../tokenizers/segmenter';
import { STOP_WORDS } from '../tokenizers/stop-words';
import { foldedWhole, wordsOf } from '../tokenizers/words';

/** In place of an id, for a stop word. */
const STOPPED = -1;
/** A longer run of letters is no English word. */
const ENGLISH_WORD = /^[a-z]{3,40}$/;

/** Numbers the terms: words that are not stop words, the English ones by their stems. */
export class Vocabulary {
  /** By id. */
  readonly terms: string[] = [];
  /** By id, the shortest word that had the term, to show to a reader. */
  readonly spellings: string[] = [];
  readonly #idOfTerm = new Map<string, number>();
  readonly #idOfWord = new Map<string, number>();

  constructor(
    readonly segmenter: Segmenter,
    stopWords: readonly string[] = [],
  ) {
    for (const word of [...STOP_WORDS, ...stopWords.map(foldedWhole)]) this.#idOfWord.set(word, STOPPED);
  }

  /** The id of a word's term, or nothing for a stop word. */
  idOf(word: string): number | undefined {
    let id = this.#idOfWord.get(word);
    id ??= this.#learn(word);
    return id === STOPPED ? undefined : id;
  }

  /** How often each term occurs in a plain text, in the order of first occurrence. */
  count(text: string): Sparse {
    return this.countWords(wordsOf(text, this.segmenter));
  }

  countWords(words: readonly string[]): Sparse {
    const counts = new Map<number, number>();
    for (const word of words) {
      const id = this.idOf(word);
      if (id !== undefined) counts.set(id, (counts.get(id) ?? 0) + 1);
    }
    const vector = { indices: new Int32Array(counts.size), values: new Float32Array(counts.size) };
    let at = 0;
    for (const [id, count] of counts) {
      vector.indices[at] = id;
      vector.values[at] = count;
      at++;
    }
    return vector;
  }

  #learn(word: string): number {
    const term = stemOf(word);
    let id = this.#idOfTerm.get(term);
    if (id === undefined) {
      id = this.terms.length;
      this.terms.push(term);
      this.spellings.push(word);
      this.#idOfTerm.set(term, id);
    } else if (isBetterSpelling(word, this.spellings[id])) {
      this.spellings[id] = word;
    }
    this.#idOfWord.set(word, id);
    return id;
  }
}

/** The shorter word wins, and then the first in the alphabet, so that the order of reading makes no difference. */
function isBetterSpelling(word: string, other: string): boolean {
  return word.length === other.length ? word < other : word.length < other.length;
}

export function stemOf(word: string): string {
  return ENGLISH_WORD.test(word) ? stemmer(word) : word;
}
