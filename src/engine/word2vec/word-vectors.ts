import * as l10n from '@vscode/l10n';
import { addScaled, type Dense, dot, isZero, normalise } from '../math/vectors';
import { toSimplified } from '../text/simplified';
import { foldedWhole } from '../tokenizers/words';
import { KernelMemory, paddedSize, VALUE_BYTES } from './kernel';
import { subwordsOf } from './subwords';

export interface Synonym {
  word: string;
  similarity: number;
  /** Set if a word of the query was never seen, so that its vector is only a guess from its parts. */
  guessed?: true;
}

/** Words that are commoner than this weigh less in a text's vector (Arora, Liang and Ma 2017). */
const SMOOTHING = 1e-3;
/** The commonest words, whose mean is what all texts have in common. */
const COMMON_WORDS = 20_000;
/** By Zipf's law, a word's share of a corpus is about this divided by its rank. */
const ZIPF_CONSTANT = 0.1;
/** The rank of the first word. The law overrates the very commonest words, so ranks start above 1. */
const FIRST_RANK = 2;

function mostSimilar(synonyms: readonly Synonym[], count: number): Synonym[] {
  return synonyms.toSorted((a, b) => b.similarity - a.similarity).slice(0, count);
}

/** A vector for each of some words, the commonest first. */
export class WordVectors {
  readonly words: string[] = [];
  /** Vectors for parts of words, from which one for an unseen word is made. */
  subwords: WordVectors | undefined;
  readonly #rowOf = new Map<string, number>();
  readonly #memory: KernelMemory;
  /** The values in a row, with its padding. */
  readonly #stride: number;
  readonly #rows: Dense;
  readonly #lengths: Dense;
  /** Where the kernel reads a query from, and where it writes the products with the rows. */
  readonly #query: Dense;
  readonly #products: Dense;
  #centre: Dense | undefined;
  #rowOfFolded: Map<string, number> | undefined;

  constructor(
    readonly kernel: WebAssembly.Module,
    readonly vectorSize: number,
    capacity: number,
  ) {
    this.#memory = new KernelMemory(kernel);
    this.#stride = paddedSize(vectorSize);
    this.#rows = this.#memory.floats(capacity * this.#stride);
    this.#query = this.#memory.floats(this.#stride);
    this.#products = this.#memory.floats(capacity);
    this.#lengths = new Float32Array(capacity);
  }

  /** Of two entries for one word, the first stays. */
  add(word: string, vector: Dense): void {
    if (this.#rowOf.has(word)) return;
    const row = this.words.length;
    this.words.push(word);
    this.#rowOf.set(word, row);
    this.#rows.set(vector, row * this.#stride);
    this.#lengths[row] = Math.sqrt(dot(vector, vector));
  }

  /** Every word with its vector. */
  getVectors(): Map<string, Float32Array> {
    return new Map(this.words.map((word, row) => [word, this.#row(row).slice()]));
  }

  /** A word's vector, or that of its folded form, or one from its parts. */
  vectorOf(word: string): Dense | undefined {
    const row = this.#find(word);
    if (row !== undefined) return this.#row(row).slice();
    const { subwords } = this;
    if (!subwords) return undefined;
    const forms = new Set([word, foldedWhole(word)]);
    const knownParts = [...forms].flatMap(subwordsOf).filter((part) => subwords.#rowOf.has(part));
    return knownParts.length > 0 ? subwords.transform(knownParts) : undefined;
  }

  /** The nearest words by cosine. A query word is left out of its own result, and so are `excluded`. */
  findSynonyms(query: string | ArrayLike<number>, count: number, excluded: readonly string[] = []): Synonym[] {
    if (!Number.isInteger(count) || count < 1) {
      throw new RangeError(l10n.t('The number of synonyms must be a whole number from 1 up.'));
    }
    const isWord = typeof query === 'string';
    const vector = isWord ? this.#vectorOrThrow(query) : Float32Array.from(query);
    if (vector.length !== this.vectorSize) {
      throw new RangeError(
        l10n.t('The vector has {0} values, and these vectors have {1}.', vector.length, this.vectorSize),
      );
    }
    const excludedWords = isWord ? [...excluded, query] : excluded;
    const excludedRows = new Set(excludedWords.flatMap((word) => this.#find(word) ?? []));
    const nearest = this.#nearest(normalise(vector), count, excludedRows);
    return isWord ? this.#markedIfGuessed(nearest, [query]) : nearest;
  }

  /** The words that are to `word` as `counterpart` is to `example`. */
  analogy(example: string, counterpart: string, word: string, count: number): Synonym[] {
    const exampleVector = normalise(this.#vectorOrThrow(example));
    const counterpartVector = normalise(this.#vectorOrThrow(counterpart));
    const wordVector = normalise(this.#vectorOrThrow(word));
    const target = counterpartVector.map((value, i) => value - exampleVector[i] + wordVector[i]);
    const words = [example, counterpart, word];
    return this.#markedIfGuessed(this.findSynonyms(target, count, words), words);
  }

  /** The sum of the known words' vectors over the count of all the words. */
  transform(words: readonly string[]): Dense {
    const sum = new Float32Array(this.vectorSize);
    for (const word of words) {
      const vector = this.vectorOf(word);
      if (vector) addScaled(sum, 0, vector, 0, sum.length, 1 / words.length);
    }
    return sum;
  }

  /**
   * A text's vector in which common words weigh less, and what all texts share is taken out. Its length is 1, or 0.
   */
  weightedMean(words: readonly string[]): Dense {
    this.#centre ??= this.#smoothedMean(this.words.slice(0, COMMON_WORDS), (word) => this.#frequencyOf(word));
    const centre = this.#centre;
    const mean = this.#smoothedMean(words, () => 1);
    if (isZero(mean)) return mean;
    return normalise(mean.map((value, i) => value - centre[i]));
  }

  #markedIfGuessed(synonyms: Synonym[], queryWords: readonly string[]): Synonym[] {
    const areAllSeen = queryWords.every((word) => this.#find(word) !== undefined);
    return areAllSeen ? synonyms : synonyms.map((synonym) => ({ ...synonym, guessed: true }));
  }

  /** The dot product of a vector with each word's. The next call overwrites the result. */
  #productsWith(vector: Dense): Dense {
    const count = this.words.length;
    const rowBytes = this.#stride * VALUE_BYTES;
    const { kernel } = this.#memory;
    this.#query.set(vector);
    kernel.dotRows(this.#query.byteOffset, this.#rows.byteOffset, count, rowBytes, this.#products.byteOffset);
    return this.#products.subarray(0, count);
  }

  #nearest(unitVector: Dense, count: number, excludedRows: ReadonlySet<number>): Synonym[] {
    const products = this.#productsWith(unitVector);
    let best: Synonym[] = [];
    let weakestKept = -Infinity;
    for (let row = 0; row < products.length; row++) {
      const similarity = products[row] / (this.#lengths[row] || 1);
      if (similarity <= weakestKept || excludedRows.has(row)) continue;
      best.push({ word: this.words[row], similarity });
      // Sorting only when the list has doubled keeps the scan fast.
      if (best.length >= count * 2) {
        best = mostSimilar(best, count);
        weakestKept = best[count - 1].similarity;
      }
    }
    return mostSimilar(best, count);
  }

  /** The mean of the known words' vectors, each weighted by its occurrences and its smooth inverse frequency. */
  #smoothedMean(words: readonly string[], occurrencesOf: (word: string) => number): Dense {
    const sum = new Float32Array(this.vectorSize);
    let totalWeight = 0;
    for (const word of words) {
      const vector = this.vectorOf(word);
      if (!vector) continue;
      const weight = (occurrencesOf(word) * SMOOTHING) / (SMOOTHING + this.#frequencyOf(word));
      addScaled(sum, 0, vector, 0, sum.length, weight);
      totalWeight += weight;
    }
    return sum.map((value) => value / (totalWeight || 1));
  }

  /** A file of vectors has no counts, so Zipf's law gives them from its order. */
  #frequencyOf(word: string): number {
    const row = this.#find(word) ?? this.words.length;
    return ZIPF_CONSTANT / (row + FIRST_RANK);
  }

  #vectorOrThrow(word: string): Dense {
    const vector = this.vectorOf(word);
    if (!vector) throw new RangeError(l10n.t('"{0}" is not in the vocabulary.', word));
    return vector;
  }

  /** The row of a word, or else of its folded form, or else of a word that folds to the same. */
  #find(word: string): number | undefined {
    const exactRow = this.#rowOf.get(word);
    if (exactRow !== undefined) return exactRow;
    const folded = foldedWhole(word);
    const foldedRow = this.#rowOf.get(folded);
    if (foldedRow !== undefined) return foldedRow;
    this.#rowOfFolded ??= this.#foldWords();
    return this.#rowOfFolded.get(folded);
  }

  /** Published vectors may have only Paris or 廁所, and a text's words are folded. */
  #foldWords(): Map<string, number> {
    const rows = new Map<string, number>();
    // Backwards, so that of the words that fold alike the commonest stays.
    for (let row = this.words.length - 1; row >= 0; row--) {
      const folded = toSimplified(this.words[row].toLowerCase());
      if (folded !== this.words[row]) rows.set(folded, row);
    }
    return rows;
  }

  #row(row: number): Dense {
    return this.#rows.subarray(row * this.#stride, row * this.#stride + this.vectorSize);
  }
}
