/** The skip-gram model (Mikolov et al. 2013), laid out in memory that several threads train at once. */
import { Random } from '../math/random';
import { KernelMemory, paddedSize } from './kernel';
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
};

/** What one thread needs to find the model in the shared memory. */
export interface ThreadPlan {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  preparation: [addresses: number, rowBytes: number, noiseEntries: number, scratch: number, seed: number];
  sentence: Int32Array;
}

const NOISE_ENTRIES = 1 << 21;
/** As in the kernel. */
const SIGMOID_STEPS = 1024;
const SIGMOID_LIMIT = 6;

/** For each word, the way to it from the root of the Huffman tree. `counts` descend. */
export function huffmanPaths(counts: readonly number[]): number[][] {
  const weights = [...counts];
  const stepTo = new Int32Array(2 * counts.length).fill(-1);
  // The leaves from their end and the nodes from their start are both in ascending order, so no heap is needed.
  let [leaf, node] = [counts.length - 1, counts.length];
  const takeLightest = (): number =>
    leaf >= 0 && (node === weights.length || weights[leaf] <= weights[node]) ? leaf-- : node++;
  for (let parent = 0; parent < counts.length - 1; parent++) {
    const children = [takeLightest(), takeLightest()];
    children.forEach((child, way) => (stepTo[child] = parent * 2 + way));
    weights.push(weights[children[0]] + weights[children[1]]);
  }
  return counts.map((_, word) => {
    const path: number[] = [];
    for (let step = stepTo[word]; step >= 0; step = stepTo[counts.length + (step >> 1)]) path.push(step);
    return path.reverse();
  });
}

/** Words in proportion to their count to the power of 3/4, for drawing negative samples. */
function noiseTable(counts: readonly number[]): Int32Array {
  const table = new Int32Array(NOISE_ENTRIES);
  const total = counts.reduce((sum, count) => sum + count ** 0.75, 0);
  let filled = 0;
  counts.forEach((count, word) =>
    table.fill(word, Math.round(filled), Math.round((filled += (count ** 0.75 / total) * NOISE_ENTRIES))),
  );
  return table;
}

export class SkipGram {
  readonly #memory: KernelMemory;
  readonly #words: readonly string[];
  readonly #options: TrainingOptions;
  readonly #stride: number;
  /** The row of each n-gram, after those of the words. */
  readonly #subwordRows = new Map<string, number>();
  readonly #inputs: Float32Array;
  readonly #addresses: Int32Array;

  /** `words` are in descending order of their `counts`. */
  constructor(
    kernel: WebAssembly.Module,
    words: readonly string[],
    counts: readonly number[],
    options: TrainingOptions,
  ) {
    const memory = (this.#memory = new KernelMemory(kernel));
    const stride = (this.#stride = paddedSize(options.vectorSize));
    const rows = this.#subwordRows;
    this.#words = words;
    this.#options = options;
    const rowOf = (subword: string): number =>
      rows.get(subword) ?? words.length + rows.set(subword, words.length + rows.size).size - 1;
    const parts = words.map((word, row) => [row, ...(options.subwords ? subwordsOf(word).map(rowOf) : [])]);

    const random = new Random(options.seed);
    const inputs = (this.#inputs = memory.floats((words.length + rows.size) * stride));
    for (let at = 0; at < inputs.length; at++)
      if (at % stride < options.vectorSize) inputs[at] = (random.next() - 0.5) / options.vectorSize;
    // The tree's nodes, or with negative sampling the words' output vectors.
    const targets = memory.floats(words.length * stride);
    const lists = (all: readonly number[][]): Int32Array[] => {
      let end = 0;
      return [memory.integers([0, ...all.map(({ length }) => (end += length))]), memory.integers(all.flat())];
    };
    const paths = options.negative > 0 ? words.map(() => []) : huffmanPaths(counts);
    const noise = memory.integers(options.negative > 0 ? noiseTable(counts) : []);
    this.#addresses = memory.integers(
      [inputs, targets, targets, ...lists(paths), ...lists(parts), noise].map(({ byteOffset }) => byteOffset),
    );
  }

  plan(thread: number): ThreadPlan {
    const { module, memory, kernel } = this.#memory;
    const scratch = this.#memory.floats(kernel.scratchBytes(this.#stride * 4) / 4);
    for (let step = 0; step < SIGMOID_STEPS; step++)
      scratch[step] = 1 / (1 + Math.exp(SIGMOID_LIMIT * (1 - (2 * step) / (SIGMOID_STEPS - 1))));
    const sentence = this.#memory.integers(new Int32Array(this.#options.maxSentenceLength));
    return {
      module,
      memory,
      sentence,
      preparation: [
        this.#addresses.byteOffset,
        this.#stride * 4,
        NOISE_ENTRIES,
        scratch.byteOffset,
        this.#options.seed + thread,
      ],
    };
  }

  vectors(): WordVectors {
    const { module, kernel } = this.#memory;
    const { vectorSize } = this.#options;
    const vectors = new WordVectors(module, vectorSize, this.#words.length);
    const row = this.#memory.floats(this.#stride);
    kernel.prepare(...this.plan(0).preparation);
    this.#words.forEach((word, i) => {
      kernel.compose(i, row.byteOffset);
      vectors.add(word, row.subarray(0, vectorSize));
    });
    if (this.#subwordRows.size > 0) vectors.subwords = new WordVectors(module, vectorSize, this.#subwordRows.size);
    for (const [subword, at] of this.#subwordRows)
      vectors.subwords?.add(subword, this.#inputs.subarray(at * this.#stride, at * this.#stride + vectorSize));
    return vectors;
  }
}
