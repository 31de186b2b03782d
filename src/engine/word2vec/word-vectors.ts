import { foldedWhole } from '../semantic/vocabulary';
import { addScaled, type Dense, dot, normalise } from '../math/vectors';
import { toSimplified } from '../text/simplified';
import { KernelMemory, paddedSize } from './kernel';
import { subwordsOf } from './subwords';

export interface Synonym {
  word: string;
  similarity: number;
}

/** Words that are commoner than this weigh less in a text's vector (Arora, Liang and Ma 2017). */
const SMOOTHING = 1e-3;
/** The commonest words, whose mean is what all texts have in common. */
const COMMON_WORDS = 20_000;

/** A vector for each of some words, the commonest first. */
export class WordVectors {
  readonly words: string[] = [];
  /** Vectors for parts of words, from which one for an unseen word is made. */
  subwords: WordVectors | undefined;
  readonly #rowOf = new Map<string, number>();
  readonly #memory: KernelMemory;
  readonly #stride: number;
  readonly #rows: Dense;
  readonly #lengths: Dense;
  readonly #query: Dense;
  readonly #products: Dense;
  #centre: Dense | undefined;
  #rowOfFolded: Map<string, number> | undefined;

  constructor(
    kernel: WebAssembly.Module,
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
    const row = this.words.push(word) - 1;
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
    const parts = subwords
      ? [...new Set([word, foldedWhole(word)])].flatMap(subwordsOf).filter((part) => subwords.#rowOf.has(part))
      : [];
    return parts.length > 0 ? subwords?.transform(parts) : undefined;
  }

  /** The nearest words by cosine. A query word is left out of its own result, and so are `excluded`. */
  findSynonyms(query: string | ArrayLike<number>, count: number, excluded: readonly string[] = []): Synonym[] {
    if (!Number.isInteger(count) || count < 1)
      throw new RangeError('The number of synonyms must be a whole number from 1 up.');
    const vector = typeof query === 'string' ? this.#demand(query) : Float32Array.from(query);
    if (vector.length !== this.vectorSize)
      throw new RangeError(`The vector has ${vector.length} values, and these vectors have ${this.vectorSize}.`);
    const products = this.#products.subarray(0, this.words.length);
    this.#query.set(normalise(vector));
    this.#memory.kernel.dotRows(
      this.#query.byteOffset,
      this.#rows.byteOffset,
      products.length,
      this.#stride * 4,
      products.byteOffset,
    );
    const left = new Set([...excluded, ...(typeof query === 'string' ? [query] : [])].map((word) => this.#find(word)));
    let best: Synonym[] = [];
    let least = -Infinity;
    const prune = (): Synonym[] => best.sort((a, b) => b.similarity - a.similarity).slice(0, count);
    for (let row = 0; row < products.length; row++) {
      const similarity = products[row] / (this.#lengths[row] || 1);
      if (similarity <= least || left.has(row) || best.push({ word: this.words[row], similarity }) < count * 2)
        continue;
      best = prune();
      least = best[count - 1].similarity;
    }
    return prune();
  }

  /** The words that are to `c` as `b` is to `a`. */
  analogy(a: string, b: string, c: string, count: number): Synonym[] {
    const [x, y, z] = [a, b, c].map((word) => normalise(this.#demand(word)));
    return this.findSynonyms(
      y.map((value, i) => value - x[i] + z[i]),
      count,
      [a, b, c],
    );
  }

  /** The sum of the known words' vectors over the count of all the words. */
  transform(words: readonly string[]): Dense {
    return this.#sum(words, () => 1 / words.length);
  }

  /** A text's vector in which common words weigh less, and what all texts share is taken out. Its length is 1, or 0. */
  weightedMean(words: readonly string[]): Dense {
    this.#centre ??= this.#weightedSum(this.words.slice(0, COMMON_WORDS), (word) => this.#frequencyOf(word));
    const centre = this.#centre;
    const mean = this.#weightedSum(words, () => 1);
    return mean.some(Boolean) ? normalise(mean.map((value, i) => value - centre[i])) : mean;
  }

  #weightedSum(words: readonly string[], timesOf: (word: string) => number): Dense {
    let total = 0;
    const sum = this.#sum(words, (word) => {
      const weight = (timesOf(word) * SMOOTHING) / (SMOOTHING + this.#frequencyOf(word));
      total += weight;
      return weight;
    });
    return sum.map((value) => value / (total || 1));
  }

  /** A file of vectors has no counts, so Zipf's law gives them from its order. */
  #frequencyOf(word: string): number {
    return 0.1 / ((this.#find(word) ?? this.words.length) + 2);
  }

  #sum(words: readonly string[], weightOf: (word: string) => number): Dense {
    const sum = new Float32Array(this.vectorSize);
    for (const word of words) {
      const vector = this.vectorOf(word);
      if (vector) addScaled(sum, 0, vector, 0, sum.length, weightOf(word));
    }
    return sum;
  }

  #demand(word: string): Dense {
    const vector = this.vectorOf(word);
    if (!vector) throw new RangeError(`"${word}" is not in the vocabulary.`);
    return vector;
  }

  #find(word: string): number | undefined {
    const exact = this.#rowOf.get(word);
    if (exact !== undefined) return exact;
    const folded = foldedWhole(word);
    return this.#rowOf.get(folded) ?? (this.#rowOfFolded ??= this.#foldWords()).get(folded);
  }

  /** Published vectors may have only Paris or 廁所, and a text's words are folded. */
  #foldWords(): Map<string, number> {
    const rows = new Map<string, number>();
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
