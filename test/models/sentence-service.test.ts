import { readdirSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { dot } from '../../src/engine/math/vectors';
import { SentenceService } from '../../src/models/services/sentence-service';
import { cacheFolder, folderWith, write } from '../support/on-disk';
import { graphOf, sentenceModelFolder, tokenizerOf } from '../support/sentence-model';
import { configFor, rounded, safetensorsOf, vectorsOf } from './sentence-fixtures';

beforeEach(() => {
  vi.stubEnv('DUPLENS_CACHE', cacheFolder());
});
afterEach(() => {
  vi.unstubAllEnvs();
});

const modules = (...kinds: string[]) =>
  JSON.stringify(kinds.map((kind, i) => ({ type: `sentence_transformers.models.${kind}`, path: `${i}_${kind}` })));

/** The five directions are those of the opening token, the closing token, and the words a, b and c. */
function modelWith(files = {}) {
  const tokens = [-1, 0, 1, 2, 3, 4];
  return folderWith({
    'config.json': '{}',
    'tokenizer.json': tokenizerOf(['a', 'b', 'c']),
    'onnx/model.onnx': graphOf(tokens.map((token) => [0, 1, 2, 3, 4].map((axis) => Number(axis === token)))),
    ...files,
  });
}

const pooledBy = (config: object) => ({
  'modules.json': modules('Transformer', 'Pooling'),
  '1_Pooling/config.json': JSON.stringify(config),
});

async function expectDirection(model: string, text: string, direction: number[]) {
  const [vector] = await vectorsOf(model, [text]);
  expect(rounded(vector)).toEqual(rounded(direction.map((value) => value / Math.hypot(...direction))));
}

it('gives synonyms and translations one direction, and other words another', async () => {
  const synonyms = [
    ['big', 'very large', '巨大'],
    ['house', '房子'],
  ];
  const model = sentenceModelFolder({ texts: ['red car'], synonyms });
  const [first, ...others] = await vectorsOf(model, ['Big house.', 'very large house', '巨大房子。', 'big car', 'red']);
  expect(rounded(others.map((other) => dot(first, other)))).toEqual([1, 1, 0.5, 0]);
});

it('gives each sentence of a text its vector, and a text with no word nothing', async () => {
  const service = new SentenceService(await configFor(modelWith()));
  const [none, two] = await service.embed(['…', 'A a a a a a. B b b b b b.']);
  expect(none).toBeUndefined();
  expect(two?.sentences.map(({ vector }) => vector.indexOf(Math.max(...vector)))).toEqual([2, 3]);
});

it.each([
  [{ pooling_mode_mean_tokens: true, pooling_mode_cls_token: false }, [1, 1, 2, 1, 0]],
  [{ pooling_mode_cls_token: true }, [1, 0, 0, 0, 0]],
  [{ pooling_mode_max_tokens: true }, [1, 1, 1, 1, 0]],
  [{ pooling_mode: 'lasttoken' }, [0, 1, 0, 0, 0]],
])('pools by %j', (config, direction) => expectDirection(modelWith(pooledBy(config)), 'a a b', direction));

it('keeps the closing token of a sentence that is too long', () =>
  expectDirection(modelWith({ 'sentence_bert_config.json': '{"max_seq_length": 4}' }), 'a b c c', [1, 1, 1, 1, 0]));

it("puts the model's default prompt before a sentence", () => {
  const prompts = JSON.stringify({ prompts: { query: 'c ', passage: 'b ' }, default_prompt_name: 'query' });
  return expectDirection(modelWith({ 'config_sentence_transformers.json': prompts }), 'a', [1, 1, 1, 0, 1]);
});

it('applies a Dense layer to the mean', () => {
  const model = modelWith({
    ...pooledBy({ pooling_mode: 'mean' }),
    'modules.json': modules('Transformer', 'Pooling', 'Dense', 'Normalize'),
    '2_Dense/config.json': '{"bias": true, "activation_function": "torch.nn.modules.activation.Tanh"}',
    '2_Dense/model.safetensors': safetensorsOf({
      'linear.weight': { shape: [2, 5], values: [0, 0, 4, 0, 0, 0, 0, 0, 8, 0] },
      'linear.bias': { shape: [2], values: [-0.5, 0] },
    }),
  });
  return expectDirection(model, 'a b', [Math.tanh(0.5), Math.tanh(2)]);
});

it.each([
  ['a step', { 'modules.json': modules('Transformer', 'Pooling', 'LSTM') }, /steps are Transformer, Pooling, LSTM/],
  ['a pooling', pooledBy({ pooling_mode: 'weightedmean' }), /pooling, \["weightedmean"\], is not supported/],
  ['a graph', { 'onnx/model.onnx': 'not a graph' }, /Cannot run the model in .*Protobuf parsing failed/],
  ['a tokenizer', { 'tokenizer.json': '{' }, /Cannot run the model in .*JSON/],
])('refuses %s that it cannot run', async (_, files, message) => {
  await expect(vectorsOf(modelWith(files), ['a'])).rejects.toThrow(message);
});

it('does not load the model when every sentence is cached', async () => {
  const model = modelWith();
  const tokenizer = join(model, 'tokenizer.json');
  utimesSync(tokenizer, 1, 1);
  const first = await vectorsOf(model, ['a', 'b c']);
  write(model, { 'tokenizer.json': '!'.repeat(statSync(tokenizer).size) });
  utimesSync(tokenizer, 1, 1);
  expect(await vectorsOf(model, ['a', 'b c'])).toEqual(first);
  await expect(vectorsOf(model, ['c'])).rejects.toThrow(/Cannot run the model/);
});

it('does not use cached vectors once the model has changed', async () => {
  const model = modelWith();
  await vectorsOf(model, ['a']);
  write(model, pooledBy({ pooling_mode: 'cls' }));
  await expectDirection(model, 'a', [1, 0, 0, 0, 0]);
});

it('stops when it is cancelled, and keeps what it has embedded', async () => {
  const service = new SentenceService(await configFor(modelWith()));
  const controller = new AbortController();
  const texts = Array.from({ length: 150 }, (_, i) => `a ${i}`);
  const task = { signal: controller.signal, onProgress: () => controller.abort() };
  await expect(service.embed(texts, task)).rejects.toThrow(/aborted/);
  expect(readdirSync(join(cacheFolder(), 'sentence-vectors'))).toHaveLength(1);
});
