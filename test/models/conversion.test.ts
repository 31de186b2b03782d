/** The graph that is built from a tiny random encoder's weights, against a plain forward pass. */
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { dot } from '../../src/engine/math/vectors';
import { getSentenceModel } from '../../src/models/sentence/model-files';
import { MockHub } from '../support/mock-hub';
import { cacheFolder, folderWith } from '../support/on-disk';
import { tokenizerOf } from '../support/sentence-model';
import { configFor, safetensorsOf, type Tensors, vectorsOf } from './sentence-fixtures';
import { forwardPass, HEADS, LAYERS, randomBert } from './tiny-bert';

const WORDS = ['a', 'b', 'c', 'd', 'e'];
const TEXTS = ['a', 'a b c', 'c b a', 'e d d a b c e a'];
const WEIGHTS = randomBert();
/** What rounding to 8 bits leaves. */
const LEAST_COSINE = 0.999;

const BERT = {
  model_type: 'bert',
  num_hidden_layers: LAYERS,
  num_attention_heads: HEADS,
  layer_norm_eps: 1e-12,
  hidden_act: 'gelu',
};
const DISTILBERT = { model_type: 'distilbert', n_layers: LAYERS, n_heads: HEADS, activation: 'gelu' };

beforeEach(() => {
  vi.stubEnv('DUPLENS_CACHE', cacheFolder());
});
afterEach(() => {
  vi.unstubAllEnvs();
});

const renamed = (weights: Tensors, rename: (name: string) => string) =>
  Object.fromEntries(Object.entries(weights).map(([name, tensor]) => [rename(name), tensor]));

const without = (lost: string) => Object.fromEntries(Object.entries(WEIGHTS).filter(([name]) => !name.includes(lost)));

const distilbertNameOf = (name: string) =>
  name
    .replace('encoder.', 'transformer.')
    .replace(/self\.(.)\w+/, '$1_lin')
    .replace('attention.output.dense', 'attention.out_lin')
    .replace('attention.output.LayerNorm', 'sa_layer_norm')
    .replace('intermediate.dense', 'ffn.lin1')
    .replace('output.dense', 'ffn.lin2')
    .replace('output.LayerNorm', 'output_layer_norm');

const filesOf = (config: object, weights: Tensors) => ({
  'config.json': JSON.stringify(config),
  'tokenizer.json': tokenizerOf(WORDS),
  'model.safetensors': safetensorsOf(weights),
});

async function expectForwardPass(model: string, weights: Tensors, firstPosition = 0) {
  await getSentenceModel(await configFor(model));
  const vectors = await vectorsOf(model, TEXTS);
  for (const [i, text] of TEXTS.entries()) {
    // The unknown, the opening and the closing token come before the words.
    const ids = [1, ...text.split(' ').map((word) => 3 + WORDS.indexOf(word)), 2];
    const expected = Float32Array.from(forwardPass(weights, ids, firstPosition));
    expect(dot(vectors[i], expected), text).toBeGreaterThan(LEAST_COSINE);
  }
}

it('converts BERT', () => expectForwardPass(folderWith(filesOf(BERT, WEIGHTS)), WEIGHTS));

it('converts RoBERTa, whose positions start later, from weights with a prefix', () => {
  const config = { ...BERT, model_type: 'xlm-roberta', pad_token_id: 1 };
  const prefixed = renamed(WEIGHTS, (name) => `roberta.${name}`);
  return expectForwardPass(folderWith(filesOf(config, prefixed)), WEIGHTS, 2);
});

it('converts DistilBERT, which has no token types', () => {
  const weights = without('token_type');
  return expectForwardPass(folderWith(filesOf(DISTILBERT, renamed(weights, distilbertNameOf))), weights);
});

it('converts the weights from a hub that has no graph', async () => {
  const hub = await MockHub.start(filesOf(BERT, WEIGHTS));
  onTestFinished(() => hub.stop());
  for (const [name, value] of Object.entries(hub.environment)) vi.stubEnv(name, value);
  await expectForwardPass('owner/tiny', WEIGHTS);
});

const edited = (from: string, to: string) =>
  Buffer.from(safetensorsOf(WEIGHTS).toString('latin1').replace(from, to), 'latin1');

it.each([
  ['are cut short', safetensorsOf(WEIGHTS).subarray(0, -4), 'The file of weights is cut short.'],
  ['are a pointer of Git LFS', 'version 1, and a hash', 'is not in the safetensors format'],
  ['have a damaged header', edited('{', '!'), 'is not in the safetensors format'],
  ['lack a tensor', safetensorsOf(without('1.output.dense.bias')), 'no tensor encoder.layer.1.output.dense.bias'],
  ['have 16 bits', edited('F32', 'F16'), 'Weights of the type F16 are not supported.'],
])('refuses weights that %s', async (_, content, message) => {
  const model = folderWith({ ...filesOf(BERT, WEIGHTS), 'model.safetensors': content });
  await expect(getSentenceModel(await configFor(model))).rejects.toThrow(message);
});

it('refuses an activation that it does not build', async () => {
  const model = folderWith(filesOf({ ...BERT, hidden_act: 'relu' }, WEIGHTS));
  await expect(getSentenceModel(await configFor(model))).rejects.toThrow('only gelu is supported');
});
