import { stemmer } from 'stemmer';
import type { Sparse } from '../math/vectors';
import type { Segmenter } from '../tokenizers/segmenter';
import { STOP_WORDS } from '../tokenizers/stop-words';
import { wordsOf } from '../tokenizers/words';

const STOPPED = -1;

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
    const id = this.#idOfWord.get(word) ?? this.#learn(word);
    return id === STOPPED ? undefined : id;
  }

  /** How often each term stands in a plain text, in the order in which they first do. */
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
      vector.values[at++] = count;
    }
    return vector;
  }

  #learn(word: string): number {
    const term = stemOf(word);
    const id = this.#idOfTerm.get(term) ?? this.terms.push(term) - 1;
    const known = this.spellings.at(id);
    if (known === undefined || word.length < known.length || (word.length === known.length && word < known))
      this.spellings[id] = word;
    this.#idOfTerm.set(term, id);
    this.#idOfWord.set(word, id);
    return id;
  }
}

export function stemOf(word: string): string {
  return /^[a-z]{3,40}$/.test(word) ? stemmer(word) : word;
}

/** A word of the user's, folded as it would be in a text but never cut. */
export function foldedWhole(word: string): string {
  return wordsOf(word, { cut: (text) => text.split(/( )/), tag: () => undefined, commonness: () => undefined }).join(
    '',
  );
}
