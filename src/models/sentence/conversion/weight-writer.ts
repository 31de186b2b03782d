import type { FileHandle } from 'node:fs/promises';
import type { Safetensors } from '../safetensors';
import type { ExternalData, OnnxGraph } from './onnx-graph';
import { quantiseRows, transposed } from './quantisation';

export const WORD_TABLE = 'embeddings.word_embeddings.weight';
/** A table of words takes hundreds of megabytes, so it is read in parts. */
const ROWS_READ_AT_ONCE = 4096;
/** ONNX Runtime maps the data file into memory, where each tensor should start on a page. */
const PAGE_BYTES = 4096;

/** The names of a matrix's constants in the graph. */
export interface QuantisedMatrix {
  wholes: string;
  scales: string;
}

export interface DataFile {
  handle: FileHandle;
  name: string;
}

/** Carries tensors from published weights into a graph, one at a time. Matrices go to its data file, in 8 bits. */
export class WeightWriter {
  readonly #weights: Safetensors;
  readonly #graph: OnnxGraph;
  readonly #file: DataFile;
  readonly #signal: AbortSignal | undefined;
  /** A model that was saved with a head has one, such as `bert.`, before every name. */
  readonly #prefix: string;
  #fileBytes = 0;

  constructor(weights: Safetensors, graph: OnnxGraph, file: DataFile, signal: AbortSignal | undefined) {
    this.#weights = weights;
    this.#graph = graph;
    this.#file = file;
    this.#signal = signal;
    this.#prefix = weights.names.find((name) => name.endsWith(WORD_TABLE))?.slice(0, -WORD_TABLE.length) ?? '';
  }

  has(name: string): boolean {
    return this.#weights.names.includes(this.#prefix + name);
  }

  /** One list of numbers, made of these tensors in turn. */
  async list(...names: string[]): Promise<string> {
    const values = await this.#joined(names);
    return this.#graph.constant('float32', [values.length], values);
  }

  /** A table as it is, from a row on. */
  async table(name: string, firstRow = 0): Promise<string> {
    const [height, width] = this.#shapeOf(name);
    const values = await this.#joined([name]);
    return this.#graph.constant('float32', [height - firstRow, width], values.subarray(firstRow * width));
  }

  async quantisedTable(name: string): Promise<QuantisedMatrix> {
    const [height, width] = this.#shapeOf(name);
    const data = await this.#reserve(height * width);
    const scales = new Float32Array(height);
    for (let row = 0; row < height; row += ROWS_READ_AT_ONCE) {
      const count = Math.min(ROWS_READ_AT_ONCE, height - row) * width;
      const part = quantiseRows(await this.#weights.values(this.#prefix + name, row * width, count), width);
      await this.#write(part.wholes);
      scales.set(part.scales, row);
    }
    return {
      wholes: this.#graph.constant('int8', [height, width], data),
      scales: this.#graph.constant('float32', [height, 1], scales),
    };
  }

  /** The matrices of linear layers side by side. PyTorch has a row for each output, and ONNX a column. */
  async quantisedLinear(...names: string[]): Promise<QuantisedMatrix> {
    const [, inputs] = this.#shapeOf(names[0]);
    const { wholes, scales } = quantiseRows(await this.#joined(names), inputs);
    const data = await this.#reserve(wholes.length);
    await this.#write(transposed(wholes, inputs));
    return {
      wholes: this.#graph.constant('int8', [inputs, scales.length], data),
      scales: this.#graph.constant('float32', [scales.length], scales),
    };
  }

  #shapeOf(name: string): number[] {
    return this.#weights.shapeOf(this.#prefix + name);
  }

  async #joined(names: string[]): Promise<Float32Array> {
    const parts = await Promise.all(names.map((name) => this.#weights.values(this.#prefix + name)));
    const joined = new Float32Array(parts.length * parts[0].length);
    for (const [i, part] of parts.entries()) joined.set(part, i * part.length);
    return joined;
  }

  /** Where the next tensor goes. */
  async #reserve(length: number): Promise<ExternalData> {
    const offset = Math.ceil(this.#fileBytes / PAGE_BYTES) * PAGE_BYTES;
    await this.#write(new Int8Array(offset - this.#fileBytes));
    return { location: this.#file.name, offset, length };
  }

  async #write(bytes: Int8Array): Promise<void> {
    this.#signal?.throwIfAborted();
    await this.#file.handle.writeFile(new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength));
    this.#fileBytes += bytes.length;
  }
}
