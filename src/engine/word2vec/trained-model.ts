/** The skip-gram or CBOW model (Mikolov et al. 2013), laid out in memory that several threads train at once. */
import { Random } from '../math/random';
import { addScaled, isZero, sumOf } from '../math/vectors';
import type { PartsOfCharacters } from './components';
import { huffmanPaths } from './huffman';
import { KernelMemory, paddedSize, VALUE_BYTES } from './kernel';
import { subwordsOf } from './subwords';
import { WordVectors } from './word-vectors';

/** The names and defaults are those of Spark MLlib, where it has them. */
export interface TrainingOptions {
  vectorSize: number;
  windowSize: number;
  minCount: number;
  maxSentenceLength: number;
  /** Threads. With more than one, a run cannot be repeated exactly. */
  numPartitions: number;
  /** Passes over the corpus. */
  maxIter: number;
  stepSize: number;
  seed: number;
  /** Negative samples for each word. With 0, the hierarchical softmax is used. */
  negative: number;
  /** Words that are commoner than this share are thinned out. 0 keeps all. */
  sample: number;
  /** Whether character n-grams get vectors too, which serve rare and unseen words. */
  subwords: boolean;
  /** Whether the radical and the components of each Chinese character do too. It implies `subwords`. */
  components: boolean;
  /** Whether a word is predicted from the mean of its contexts, and not from each one. */
  cbow: boolean;
}

export const DEFAULT_TRAINING = {
  vectorSize: 100,
  windowSize: 5,
  minCount: 5,
  maxSentenceLength: 1000,
  maxIter: 1,
  stepSize: 0.025,
  seed: 1,
  negative: 0,
  sample: 0,
  subwords: false,
  components: false,
  cbow: false,
};

/** What one thread needs to find the model in the shared memory. */
export interface ThreadPlan {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  /** The arguments of the kernel's `prepare`. */
  preparation: [addresses: number, rowBytes: number, noiseEntries: number, scratch: number, seed: number];
  /** Room for the sentence that the thread trains on. */
  sentence: Int32Array;
}

const NOISE_ENTRIES = 1 << 21;
/** Negative samples are drawn in proportion to a word's count to this power. */
const NOISE_POWER = 0.75;

/** Lists laid end to end. List `i` runs from `starts[i]` up to `starts[i + 1]`. */
interface PackedLists {
  starts: Int32Array;
  items: Int32Array;
}

function packLists(lists: readonly number[][], memory: KernelMemory): PackedLists {
  const starts = [0];
  for (const [i, list] of lists.entries()) starts.push(starts[i] + list.length);
  return { starts: memory.integers(starts), items: memory.integers(lists.flat()) };
}

/** Each word, as many times as its share of the negative samples. */
function noiseTable(counts: readonly number[]): Int32Array {
  const table = new Int32Array(NOISE_ENTRIES);
  const weights = counts.map((count) => count ** NOISE_POWER);
  const total = sumOf(weights);
  let start = 0;
  for (const [word, weight] of weights.entries()) {
    const end = start + (weight / total) * NOISE_ENTRIES;
    table.fill(word, Math.round(start), Math.round(end));
    start = end;
  }
  return table;
}

/** In descending order of their counts. */
interface CountedWords {
  words: readonly string[];
  counts: readonly number[];
}

/** A row that goes into a vector. A word's own row and an n-gram's weigh 1. */
interface Part {
  row: number;
  weight: number;
}

function sharesOf(parts: readonly Part[]): number[] {
  const total = sumOf(parts.map(({ weight }) => weight));
  return parts.map(({ weight }) => weight / total);
}

export class TrainedModel {
  readonly #partsOfCharacters: PartsOfCharacters;
  readonly #memory: KernelMemory;
  readonly #words: readonly string[];
  readonly #options: TrainingOptions;
  /** The values in a row, with its padding. */
  readonly #stride: number;
  /** The row of each n-gram and each part of a character, after those of the words. */
  readonly #subwordRows = new Map<string, number>();
  readonly #ngrams = new Set<string>();
  /** A row for each word, n-gram and part of a character. */
  readonly #inputs: Float32Array;
  readonly #addresses: Int32Array;

  constructor(
    kernel: WebAssembly.Module,
    { words, counts }: CountedWords,
    options: TrainingOptions,
    partsOfCharacters: PartsOfCharacters = new Map(),
  ) {
    this.#partsOfCharacters = partsOfCharacters;
    this.#memory = new KernelMemory(kernel);
    this.#words = words;
    this.#options = options;
    this.#stride = paddedSize(options.vectorSize);
    const partsOfWords = this.#assignRows();
    this.#inputs = this.#randomRows(words.length + this.#subwordRows.size);
    this.#addresses = this.#layOut(counts, partsOfWords);
  }

  plan(thread: number): ThreadPlan {
    const { module, memory, kernel } = this.#memory;
    const rowBytes = this.#stride * VALUE_BYTES;
    const scratch = this.#memory.floats(kernel.scratchBytes(rowBytes) / VALUE_BYTES);
    const sentence = this.#memory.integers(new Int32Array(this.#options.maxSentenceLength));
    const seed = this.#options.seed + thread;
    return {
      module,
      memory,
      sentence,
      preparation: [this.#addresses.byteOffset, rowBytes, NOISE_ENTRIES, scratch.byteOffset, seed],
    };
  }

  vectors(): WordVectors {
    const { module, kernel } = this.#memory;
    const { vectorSize } = this.#options;
    const vectors = new WordVectors(module, vectorSize, this.#words.length);
    const composed = this.#memory.floats(this.#stride);
    const { preparation } = this.plan(0);
    kernel.prepare(...preparation);
    for (const [row, word] of this.#words.entries()) {
      kernel.compose(row, composed.byteOffset);
      vectors.add(word, composed.subarray(0, vectorSize));
    }
    if (this.#subwordRows.size > 0) vectors.subwords = this.#subwordVectors();
    return vectors;
  }

  /** Gives each n-gram and each part of a character a row. Returns, for each word, what its vector is made of. */
  #assignRows(): Part[][] {
    const partsOfWords: Part[][] = [];
    for (const [wordRow, word] of this.#words.entries()) {
      const ngrams = this.#options.subwords || this.#options.components ? subwordsOf(word) : [];
      for (const ngram of ngrams) this.#ngrams.add(ngram);
      const parts = [{ row: wordRow, weight: 1 }];
      for (const { name, weight } of ngrams.flatMap((ngram) => this.#withParts(ngram))) {
        const row = this.#subwordRows.get(name) ?? this.#words.length + this.#subwordRows.size;
        this.#subwordRows.set(name, row);
        parts.push({ row, weight });
      }
      partsOfWords.push(parts);
    }
    return partsOfWords;
  }

  #randomRows(count: number): Float32Array {
    const { seed, vectorSize } = this.#options;
    const random = new Random(seed);
    const rows = this.#memory.floats(count * this.#stride);
    for (let start = 0; start < rows.length; start += this.#stride) {
      for (let i = 0; i < vectorSize; i++) rows[start + i] = (random.next() - 0.5) / vectorSize;
    }
    return rows;
  }

  /** Puts the rest of the model in memory. Returns its arrays' addresses, as the kernel's `prepare` reads them. */
  #layOut(counts: readonly number[], partsOfWords: readonly Part[][]): Int32Array {
    const memory = this.#memory;
    const usesNegativeSampling = this.#options.negative > 0;
    // The tree's nodes, or with negative sampling the words' output vectors.
    const targets = memory.floats(this.#words.length * this.#stride);
    const noise = memory.integers(usesNegativeSampling ? noiseTable(counts) : []);
    const paths = packLists(usesNegativeSampling ? counts.map(() => []) : huffmanPaths(counts), memory);
    const addressOf = ({ row }: Part): number => this.#inputs.byteOffset + row * this.#stride * VALUE_BYTES;
    const addressesOfParts = partsOfWords.map((partsOfWord) => partsOfWord.map(addressOf));
    const parts = packLists(addressesOfParts, memory);
    const shares = memory.floats(parts.items.length);
    shares.set(partsOfWords.flatMap(sharesOf));
    const arrays = [targets, paths.starts, paths.items, parts.starts, parts.items, shares, noise];
    return memory.integers(arrays.map(({ byteOffset }) => byteOffset));
  }

  /** The parts of a character say less than it does, so they weigh only as much together. */
  #withParts(ngram: string): { name: string; weight: number }[] {
    const names = this.#partsOfCharacters.get(ngram) ?? [];
    return [{ name: ngram, weight: 1 }, ...names.map((name) => ({ name, weight: 1 / names.length }))];
  }

  /**
   * A character's vector takes in those of its parts, and one that the corpus lacks is made of them alone. So a file
   * of n-grams is all that a reader needs.
   */
  #subwordVectors(): WordVectors {
    const { vectorSize } = this.#options;
    const ngrams = new Set([...this.#ngrams, ...this.#partsOfCharacters.keys()]);
    const vectors = new WordVectors(this.#memory.module, vectorSize, ngrams.size);
    for (const ngram of ngrams) {
      const sum = new Float32Array(vectorSize);
      for (const { name, weight } of this.#withParts(ngram)) {
        const row = this.#subwordRows.get(name);
        if (row !== undefined) addScaled(sum, 0, this.#inputs, row * this.#stride, vectorSize, weight);
      }
      if (!isZero(sum)) vectors.add(ngram, sum);
    }
    return vectors;
  }
}
