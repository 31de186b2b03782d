import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { duplens, duplensJson, folderWith, write } from '../support/on-disk';
import { sentenceModelFolder } from '../support/sentence-model';

const CAR = 'Every big car needs a quick wash today.';
const AUTO = 'Each large automobile requires one fast rinse now.';
const CAR_ZH = '每辆大汽车今天都需要快洗。';
const RAIN = 'Heavy rain floods these narrow valleys in spring.';
const MODEL = {
  texts: [CAR, RAIN],
  synonyms: [
    ['every', 'each', '每辆'],
    ['big', 'large', '大'],
    ['car', 'automobile', '汽车'],
    ['needs', 'requires', '需要'],
    ['a', 'one'],
    ['quick', 'fast', '快'],
    ['wash', 'rinse', '洗'],
    ['today', 'now', '今天'],
  ],
};

const folderFor = (model: string, files = {}) => folderWith({ '.duplens.json': JSON.stringify({ model }), ...files });
const folderWithModel = (files = {}) => folderFor(sentenceModelFolder(MODEL), files);

describe('compare without --meaning', () => {
  it('says that only words were compared', () => {
    const { stdout } = duplens(folderWithModel(), 'compare', '--text', CAR, AUTO);
    expect(stdout).toMatch(/^different; score 0\.\d\d\nOnly words were compared\. --meaning/);
  });

  it('finds the subject, predicate and object of words that jieba tags wrongly', () => {
    const { headline, metrics } = duplensJson(
      folderWith(),
      'compare',
      '--text',
      '警察抓住了小偷。',
      '小偷抓住了警察。',
    );
    expect(headline).toBe('other roles');
    expect(metrics).toContainEqual(expect.objectContaining({ measure: 'jaccard', units: 'svo', value: 0 }));
  });
});

describe('compare --meaning', () => {
  it('maps the sentences in JSON', () => {
    const { sentences } = duplensJson(folderWithModel(), 'compare', '--meaning', '--text', `${RAIN} ${CAR}`, AUTO);
    expect(sentences).toEqual([{ a: RAIN }, { a: CAR, b: AUTO, similarity: 1 }]);
  });

  it('maps the sentences in text', () => {
    const { stdout } = duplens(folderWithModel(), 'compare', '--meaning', '--text', `${RAIN} ${CAR}`, AUTO);
    expect(stdout).toContain(`Sentence by sentence\nonly  A  ${RAIN}\n1.00  A  ${CAR}\n      B  ${AUTO}\n`);
  });

  it('tells a paraphrase, a translation and unrelated text apart, for each of many pairs', () => {
    const cwd = folderWithModel({ 'pairs.tsv': [AUTO, CAR_ZH, RAIN].map((other) => `${CAR}\t${other}`).join('\n') });
    const { stdout } = duplens(cwd, 'compare', '--meaning', '--pairs', 'pairs.tsv');
    expect(stdout).toMatch(/^reworded\t0\.[89]\d+\t\t1\ntranslated\t0\.[89]\d+\t\t2\ndifferent\t0\.0\d+\t\t3\n$/);
  });

  it.each([
    ['is missing', () => join(folderWith(), 'gone')],
    [
      'is damaged',
      () => {
        const folder = sentenceModelFolder(MODEL);
        write(folder, { 'onnx/model.onnx': 'not a model' });
        return folder;
      },
    ],
  ])('says so if the model %s, and still compares the words', (_, model) => {
    const { status, stdout, stderr } = duplens(folderFor(model()), 'compare', '--meaning', '--text', CAR, AUTO);
    expect(status).toBe(0);
    expect(stderr).toMatch(/Only words were compared, since the sentence model failed: \S/);
    expect(stdout).toMatch(/^different; score 0\.\d\d\nOnly words were compared/);
  });
});

it('the library compares meaning when it is given the option', async () => {
  const { compare } = await import(pathToFileURL(resolve('dist/index.js')).href);
  const comparison = await compare(CAR, CAR_ZH, { cwd: folderWithModel(), meaning: true });
  expect(comparison).toMatchObject({ headline: 'translated', compared: 'meaning' });
});

describe('classifier --meaning', () => {
  const rows = Array.from({ length: 20 }, (_, i) => (i % 2 === 0 ? `${CAR}\t${AUTO}\t1` : `${RAIN}\t${AUTO}\t0`));
  const FILES = { 'pairs.tsv': rows.join('\n') };

  it('measures the shipped score with the model', () => {
    const cwd = folderWithModel(FILES);
    const accuracyWith = (...flags: string[]) =>
      duplensJson(cwd, 'classifier', 'eval', 'pairs.tsv', ...flags).classifier.accuracy;
    expect([accuracyWith(), accuracyWith('--meaning')]).toEqual([0.5, 1]);
  });

  it('trains a classifier that sees the model, and refuses to measure it without', () => {
    const cwd = folderWithModel(FILES);
    duplens(cwd, 'classifier', 'train', 'pairs.tsv', '--meaning', '--output', 'mine.json');
    expect(JSON.parse(readFileSync(join(cwd, 'mine.json'), 'utf8')).signals).toContain('cosine model sentence');
    const result = duplens(cwd, 'classifier', 'eval', 'pairs.tsv', '--classifier', 'mine.json');
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('trained with --meaning') });
  });

  it('fails if the model cannot be had, and does not measure the words in its place', () => {
    const result = duplens(
      folderFor(join(folderWith(), 'gone'), FILES),
      'classifier',
      'eval',
      'pairs.tsv',
      '--meaning',
    );
    expect(result).toMatchObject({ status: 2, stdout: '' });
  });
});
