/** Builds the ONNX graph of a BERT encoder (Devlin et al. 2019) from its published weights, quantised to 8 bits. */
import { mkdir, open, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { dataFileOf, WEIGHTS_FILE } from '../model-layout';
import { Safetensors } from '../safetensors';
import { type EncoderShape, type LayerNames, readEncoderShape } from './encoder-shape';
import { OnnxGraph } from './onnx-graph';
import { WeightWriter, WORD_TABLE } from './weight-writer';

const POSITION_TABLE = 'embeddings.position_embeddings.weight';
const TOKEN_TYPE_TABLE = 'embeddings.token_type_embeddings.weight';
const EMBEDDING_NORM = 'embeddings.LayerNorm';
/** The number of float32 among ONNX's types. */
const TO_FLOAT = { to: { whole: 1 } };
const ABSENT = '';

/** The graph has no mask, since it is given one sentence at a time and so no padding. */
class EncoderBuilder {
  readonly #graph: OnnxGraph;
  readonly #weights: WeightWriter;
  readonly #shape: EncoderShape;

  constructor(graph: OnnxGraph, weights: WeightWriter, shape: EncoderShape) {
    this.#graph = graph;
    this.#weights = weights;
    this.#shape = shape;
  }

  async build(): Promise<string> {
    let states = await this.#normalisedSum(await this.#words(), await this.#positions(), EMBEDDING_NORM);
    for (const layer of this.#shape.layers) states = await this.#layer(states, layer);
    return states;
  }

  async #words(): Promise<string> {
    const graph = this.#graph;
    const table = await this.#weights.quantisedTable(WORD_TABLE);
    const wholes = graph.apply('Cast', [graph.apply('Gather', [table.wholes, graph.tokenIds])], TO_FLOAT);
    const words = graph.apply('Mul', [wholes, graph.apply('Gather', [table.scales, graph.tokenIds])]);
    if (!this.#weights.has(TOKEN_TYPE_TABLE)) return words;
    // Every token of a single sentence is of the first type.
    const firstType = graph.apply('Gather', [await this.#weights.table(TOKEN_TYPE_TABLE), this.#zero()]);
    return graph.apply('Add', [words, firstType]);
  }

  async #positions(): Promise<string> {
    const graph = this.#graph;
    const table = await this.#weights.table(POSITION_TABLE, this.#shape.firstPosition);
    const tokenCount = graph.apply('Shape', [graph.tokenIds], { start: { whole: 1 } });
    const rows = graph.apply('Slice', [table, this.#zero(), tokenCount]);
    return graph.apply('Unsqueeze', [rows, this.#zero()]);
  }

  async #layer(states: string, names: LayerNames): Promise<string> {
    const attended = await this.#linear(await this.#attention(states, names.queryKeyValue), names.attentionOutput);
    const mixed = await this.#normalisedSum(attended, states, names.attentionNorm);
    const expanded = this.#graph.applyFused('Gelu', [await this.#linear(mixed, names.expansion)]);
    return this.#normalisedSum(await this.#linear(expanded, names.contraction), mixed, names.outputNorm);
  }

  async #attention(states: string, parts: string[]): Promise<string> {
    const projected: string[] = [];
    for (const part of parts) projected.push(await this.#linear(states, part));
    return this.#graph.applyFused('MultiHeadAttention', projected, { num_heads: { whole: this.#shape.heads } });
  }

  async #linear(states: string, name: string): Promise<string> {
    const { wholes, scales } = await this.#weights.quantisedLinear(`${name}.weight`);
    const biases = await this.#weights.list(`${name}.bias`);
    return this.#graph.applyFused('DynamicQuantizeMatMul', [states, wholes, scales, ABSENT, biases]);
  }

  async #normalisedSum(a: string, b: string, name: string): Promise<string> {
    const gains = await this.#weights.list(`${name}.weight`);
    const biases = await this.#weights.list(`${name}.bias`);
    const sum = this.#graph.apply('Add', [a, b]);
    return this.#graph.apply('LayerNormalization', [sum, gains, biases], { epsilon: { real: this.#shape.epsilon } });
  }

  #zero(): string {
    return this.#graph.constant('int64', [1], new BigInt64Array(1));
  }
}

/** Reads the model in `folder`, and writes a graph at `target` with its data file beside it. */
export async function convertWeights(folder: string, target: string, signal?: AbortSignal): Promise<void> {
  const shape = readEncoderShape(folder);
  await mkdir(dirname(target), { recursive: true });
  const file = { handle: await open(dataFileOf(target), 'w'), name: basename(dataFileOf(target)) };
  try {
    await Safetensors.read(join(folder, WEIGHTS_FILE), async (weights) => {
      const graph = new OnnxGraph();
      const states = await new EncoderBuilder(graph, new WeightWriter(weights, graph, file, signal), shape).build();
      await writeFile(target, graph.encode(states));
    });
  } finally {
    await file.handle.close();
  }
}
