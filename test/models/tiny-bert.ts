/** A tiny BERT with seeded random weights, and its forward pass as Devlin et al. 2019 state it. */
import fc from 'fast-check';
import type { Tensors } from './sentence-fixtures';

export const LAYERS = 2;
export const HEADS = 2;
const WIDTH = 16;
const HEAD_WIDTH = WIDTH / HEADS;
const INNER_WIDTH = 24;
const TOKENS = 8;
const POSITIONS = 16;

export function randomBert() {
  const weights: Tensors = {};
  const add = (name: string, shape: number[], centre = 0) => {
    const numRuns = shape.reduce((product, size) => product * size);
    const seed = Object.keys(weights).length;
    const thousandths = fc.sample(fc.noBias(fc.integer({ min: -400, max: 400 })), { seed, numRuns });
    weights[name] = { shape, values: thousandths.map((value) => centre + value / 1000) };
  };
  const addLinear = (name: string, outputs = WIDTH, inputs = WIDTH) => {
    add(`${name}.weight`, [outputs, inputs]);
    add(`${name}.bias`, [outputs]);
  };
  const addNorm = (name: string) => {
    add(`${name}.LayerNorm.weight`, [WIDTH], 1);
    add(`${name}.LayerNorm.bias`, [WIDTH]);
  };

  add('embeddings.word_embeddings.weight', [TOKENS, WIDTH]);
  add('embeddings.position_embeddings.weight', [POSITIONS, WIDTH]);
  add('embeddings.token_type_embeddings.weight', [2, WIDTH]);
  addNorm('embeddings');
  for (let i = 0; i < LAYERS; i++) {
    const layer = `encoder.layer.${i}`;
    for (const part of ['self.query', 'self.key', 'self.value', 'output.dense'])
      addLinear(`${layer}.attention.${part}`);
    addNorm(`${layer}.attention.output`);
    addLinear(`${layer}.intermediate.dense`, INNER_WIDTH, WIDTH);
    addLinear(`${layer}.output.dense`, WIDTH, INNER_WIDTH);
    addNorm(`${layer}.output`);
  }
  return weights;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value);
const dot = (a: number[], b: number[]) => sum(a.map((value, i) => value * b[i]));
const plus = (a: number[], b: number[]) => a.map((value, i) => value + b[i]);

/** The approximation of Hendrycks and Gimpel 2016, which is off by less than 0.001. */
const gelu = (value: number) => (value / 2) * (1 + Math.tanh(Math.sqrt(2 / Math.PI) * (value + 0.044715 * value ** 3)));

function rowOf({ shape: [, width], values }: Tensors[string], row: number) {
  return values.slice(row * width, (row + 1) * width);
}

function linear(weights: Tensors, name: string, input: number[]) {
  return weights[`${name}.bias`].values.map((bias, row) => bias + dot(rowOf(weights[`${name}.weight`], row), input));
}

function norm(weights: Tensors, name: string, input: number[]) {
  const centred = input.map((value) => value - sum(input) / WIDTH);
  const deviation = Math.sqrt(dot(centred, centred) / WIDTH);
  const scaled = weights[`${name}.LayerNorm.weight`].values.map((gain, i) => (gain * centred[i]) / deviation);
  return plus(scaled, weights[`${name}.LayerNorm.bias`].values);
}

function attend(weights: Tensors, name: string, state: number[], states: number[][]) {
  return Array.from({ length: HEADS }).flatMap((_, head) => {
    const project = (part: string, input: number[]) =>
      linear(weights, `${name}.${part}`, input).slice(head * HEAD_WIDTH, (head + 1) * HEAD_WIDTH);
    const query = project('query', state);
    const scores = states.map((other) => Math.exp(dot(query, project('key', other)) / Math.sqrt(HEAD_WIDTH)));
    return states
      .map((other, i) => project('value', other).map((value) => (value * scores[i]) / sum(scores)))
      .reduce(plus);
  });
}

function applyLayer(weights: Tensors, layer: string, states: number[][]) {
  return states.map((state) => {
    const heads = attend(weights, `${layer}.attention.self`, state, states);
    const attended = linear(weights, `${layer}.attention.output.dense`, heads);
    const mixed = norm(weights, `${layer}.attention.output`, plus(attended, state));
    const expanded = linear(weights, `${layer}.intermediate.dense`, mixed).map(gelu);
    return norm(weights, `${layer}.output`, plus(linear(weights, `${layer}.output.dense`, expanded), mixed));
  });
}

/** The mean of the tokens' vectors, at length 1. */
export function forwardPass(weights: Tensors, ids: number[], firstPosition: number) {
  let states = ids.map((id, position) => {
    const rows = [
      rowOf(weights['embeddings.word_embeddings.weight'], id),
      rowOf(weights['embeddings.position_embeddings.weight'], firstPosition + position),
    ];
    const types = weights['embeddings.token_type_embeddings.weight'];
    if (types) rows.push(rowOf(types, 0));
    return norm(weights, 'embeddings', rows.reduce(plus));
  });
  for (let i = 0; i < LAYERS; i++) states = applyLayer(weights, `encoder.layer.${i}`, states);
  const total = states.reduce(plus);
  return total.map((value) => value / Math.hypot(...total));
}
