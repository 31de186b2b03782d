/** The compiled `assembly/kernel.ts`, and the memory that it shares with JavaScript and between threads. */
import * as l10n from '@vscode/l10n';

export interface Kernel {
  /** It writes whole SIMD vectors of products. Every array has room for that, since each has whole cache lines. */
  dotRows(query: number, rows: number, count: number, rowBytes: number, products: number): void;
  addToRows(source: number, rows: number, count: number, rowBytes: number, weights: number): void;
  scratchBytes(rowBytes: number): number;
  prepare(addresses: number, rowBytes: number, noiseEntries: number, scratch: number, seed: number): void;
  compose(word: number, row: number): void;
  train(sentence: number, length: number, windowSize: number, negative: number, isCbow: boolean, rate: number): void;
}

/** Of a float or an integer. */
export const VALUE_BYTES = 4;
const VALUES_PER_SIMD_VECTOR = 4;
const PAGE_BYTES = 65_536;
/** The kernel is built for at most this much memory. */
const MOST_PAGES = 32_768;
/** Each array starts on a cache line of its own. */
const CACHE_LINE_BYTES = 64;

function roundUp(value: number, multiple: number): number {
  return Math.ceil(value / multiple) * multiple;
}

/** The values in a row: `size`, rounded up to whole SIMD vectors. */
export function paddedSize(size: number): number {
  return roundUp(size, VALUES_PER_SIMD_VECTOR);
}

/** An instance of the kernel, and the arrays in its memory. An array's `byteOffset` is its address there. */
export class KernelMemory {
  readonly kernel: Kernel;
  #usedBytes = CACHE_LINE_BYTES;

  constructor(
    readonly module: WebAssembly.Module,
    readonly memory = new WebAssembly.Memory({ initial: 1, maximum: MOST_PAGES, shared: true }),
  ) {
    this.kernel = new WebAssembly.Instance(module, { env: { memory } }).exports as unknown as Kernel;
  }

  floats(length: number): Float32Array {
    const address = this.#allocate(length);
    return new Float32Array(this.memory.buffer, address, length);
  }

  integers(values: ArrayLike<number>): Int32Array {
    const address = this.#allocate(values.length);
    const array = new Int32Array(this.memory.buffer, address, values.length);
    array.set(values);
    return array;
  }

  #allocate(length: number): number {
    const address = this.#usedBytes;
    this.#usedBytes += roundUp(length * VALUE_BYTES, CACHE_LINE_BYTES);
    const pages = Math.ceil(this.#usedBytes / PAGE_BYTES);
    if (pages > MOST_PAGES) {
      throw new RangeError(
        l10n.t('The vectors need more than the limit of 2 GB. Use fewer words or fewer dimensions.'),
      );
    }
    this.memory.grow(pages - this.memory.buffer.byteLength / PAGE_BYTES);
    return address;
  }
}
