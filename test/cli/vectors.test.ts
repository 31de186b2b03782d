import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { loadVectors, saveVectors, trainVectors } from '../../dist/index.js';
import { huffmanPaths } from '../../src/engine/word2vec/huffman';
import { CLI, duplens, environment, folderWith } from '../support/on-disk';
import { randomOf, topicalTexts } from '../support/prose';

const SENTENCES = topicalTexts(4, 1500).map((text) => text.split(' '));
const SMALL = '4 2\nJava 3 0\n厕所 0 1\n卫生间 0.1 1\nfar -1 0\n';
const load = (name: string, content: string | Uint8Array, most?: number) =>
  loadVectors(join(folderWith({ [name]: content }), name), most);
const json = (cwd: string, ...args: string[]) => JSON.parse(duplens(cwd, ...args, '--format', 'json').stdout);

describe('training', () => {
  it.each([{}, { negative: 5 }, { subwords: true, sample: 0.01 }, { cbow: true }, { cbow: true, negative: 5 }])(
    'puts the words of a topic together with %j',
    async (options) => {
      const vectors = await trainVectors(SENTENCES, { vectorSize: 22, maxIter: 3, ...options });
      expect(vectors.findSynonyms('t2w3', 11).map(({ word }) => word.slice(0, 2))).toEqual(new Array(11).fill('t2'));
    },
  );

  const trainWithSeed = async (seed: number) => {
    const vectors = await trainVectors(SENTENCES, { seed, numPartitions: 1, vectorSize: 8 });
    return vectors.getVectors();
  };

  it('repeats exactly with a seed and one thread', async () => {
    expect(await trainWithSeed(1)).toEqual(await trainWithSeed(1));
  });

  it('gives other vectors with another seed', async () => {
    expect(await trainWithSeed(2)).not.toEqual(await trainWithSeed(1));
  });

  it('builds the optimal prefix code', () => {
    const paths = huffmanPaths([45, 16, 13, 12, 9, 5]);
    expect(paths.map(({ length }) => length)).toEqual([1, 3, 3, 3, 4, 4]);
    expect(new Set(paths.map((path) => path.map((step) => step & 1).join(''))).size).toBe(6);
  });

  const MEDICINE = ['医院', '医生', '医药', '病人'];
  const TRANSPORT = ['火车', '汽车', '车站', '司机'];

  /** A folder with a document on two topics, and `v.bin` trained on it with subwords. */
  function folderWithSubwords() {
    const random = randomOf(1);
    const paragraphOn = (topic: string[]) => Array.from({ length: 10 }, () => topic[random(4)]).join('，');
    const paragraphs = Array.from({ length: 2000 }, (_, i) => paragraphOn(i % 2 === 0 ? MEDICINE : TRANSPORT));
    const cwd = folderWith({ 'a.md': paragraphs.join('\n\n') });
    expect(duplens(cwd, 'vectors', 'train', '.', '--output', 'v.bin', '--subwords', '--epochs', '3').status).toBe(0);
    return cwd;
  }

  it('reads documents, and serves an unseen word from its characters after a reload', () => {
    const [nearest] = json(folderWithSubwords(), 'vectors', 'similar', '马车', '--vectors', 'v.bin');
    expect(TRANSPORT).toContain(nearest.word);
  });

  it('says that the words like an unseen one are a guess', () => {
    const cwd = folderWithSubwords();
    const similar = (word: string) => duplens(cwd, 'vectors', 'similar', word, '--vectors', 'v.bin', '-f', 'json');
    expect(similar('马车')).toMatchObject({
      stdout: expect.stringContaining('"guessed":true'),
      stderr: expect.stringContaining('only a guess'),
    });
    expect(similar('火车')).toMatchObject({ stdout: expect.not.stringContaining('guessed'), stderr: '' });
  });

  it('places a character that it has never seen by its components, after a reload', () => {
    const waters = ['江', '河', '湖', '海'];
    const trees = ['松', '柏', '杨', '柳'];
    const random = randomOf(1);
    const lineOn = (topic: string[]) => Array.from({ length: 10 }, () => topic[random(4)]).join(' ');
    const lines = Array.from({ length: 2000 }, (_, i) => lineOn(i % 2 === 0 ? waters : trees));
    const cwd = folderWith({ 'corpus.txt': lines.join('\n') });
    duplens(cwd, 'vectors', 'train', 'corpus.txt', '--segmented', '--components', '--output', 'v.bin');
    const nearestTo = (word: string) => json(cwd, 'vectors', 'similar', word, '--vectors', 'v.bin')[0].word;
    expect(waters).toContain(nearestTo('溪'));
    expect(trees).toContain(nearestTo('梧桐'));
  });

  it('ends, even if the model process misses the first signal to stop', () => {
    const cwd = folderWith({
      'corpus.txt': topicalTexts(4, 100).join('\n'),
      'deaf.cjs': "process.once('SIGTERM', () => {});",
    });
    const { status, error } = spawnSync(process.execPath, [CLI, 'vectors', 'train', 'corpus.txt', '-o', 'v.vec'], {
      cwd,
      env: { ...environment(), NODE_OPTIONS: '--require ./deaf.cjs' },
      timeout: 20_000,
      killSignal: 'SIGKILL',
    });
    expect({ status, error }).toEqual({ status: 0, error: undefined });
  });

  it('removes the subwords of an earlier training', () => {
    const cwd = folderWithSubwords();
    duplens(cwd, 'vectors', 'train', '.', '--output', 'v.bin');
    expect(existsSync(join(cwd, 'v.subwords.bin'))).toBe(false);
    expect(duplens(cwd, 'vectors', 'similar', '马车', '--vectors', 'v.bin')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('"马车" is not in the vocabulary'),
    });
  });

  it('leaves the old output whole when it has too little to learn from', () => {
    const cwd = folderWith({ 'tiny.txt': 'a b c', 'v.vec': SMALL });
    expect(duplens(cwd, 'vectors', 'train', 'tiny.txt', '--output', 'v.vec')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('too small'),
    });
    expect(readFileSync(join(cwd, 'v.vec'), 'utf8')).toBe(SMALL);
  });

  it('leaves the old output whole when it is interrupted', async () => {
    const cwd = folderWith({ 'corpus.txt': topicalTexts(4, 5000).join('\n'), 'empty.docx': '', 'v.vec': SMALL });
    const training = ['vectors', 'train', 'corpus.txt', 'empty.docx', '--epochs', '10000', '--output', 'v.vec'];
    const child = spawn(process.execPath, [CLI, ...training], { cwd, env: environment() });
    // The warning about the last file shows that the corpus has been read, and the training is about to run.
    const [warning] = await once(child.stderr, 'data');
    child.kill('SIGINT');
    expect(String(warning)).toContain('empty.docx');
    expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
    expect(readFileSync(join(cwd, 'v.vec'), 'utf8')).toBe(SMALL);
  });
});

describe('queries', () => {
  it('give the mean of a text’s vectors, in which an unknown word counts as zero', async () => {
    const vectors = await load('v.vec', SMALL);
    expect([...vectors.transform(['You', 'know', 'Java'])]).toEqual([1, 0]);
    expect([...vectors.transform(['none'])]).toEqual([0, 0]);
  });

  it('give the nearest word to a word, with its cosine', async () => {
    const vectors = await load('v.vec', SMALL);
    expect(vectors.findSynonyms('厕所', 1)).toEqual([
      { word: '卫生间', similarity: expect.closeTo(1 / Math.hypot(0.1, 1), 5) },
    ]);
  });

  it('rank all words by their nearness to a vector', async () => {
    const vectors = await load('v.vec', SMALL);
    expect(vectors.findSynonyms([0, 2], 9).map(({ word }) => word)).toEqual(['厕所', '卫生间', 'Java', 'far']);
  });

  it('name a word that is unknown', async () => {
    const vectors = await load('v.vec', SMALL);
    expect(() => vectors.findSynonyms('Rust', 1)).toThrow('"Rust"');
  });

  it('find the synonyms that brute force finds', async () => {
    const random = randomOf(5);
    const rows = Array.from({ length: 500 }, () => Array.from({ length: 13 }, () => random(2001) - 1000));
    const vectors = await load('v.txt', rows.map((row, i) => `w${i} ${row.join(' ')}`).join('\r\n'));
    const cosine = (row: number[]) => row.reduce((sum, value, i) => sum + value * rows[0][i], 0) / Math.hypot(...row);
    const expected = [...rows.keys()].sort((a, b) => cosine(rows[b]) - cosine(rows[a])).slice(1, 21);
    expect(vectors.findSynonyms('w0', 20).map(({ word }) => word)).toEqual(expected.map((i) => `w${i}`));
  });

  it('put the vectors in a comparison', () => {
    const cwd = folderWith({ 'v.vec': SMALL, '.duplens.json': '{ "vectors": "v.vec" }' });
    const rows = json(cwd, 'compare', '--text', '厕所', '卫生间').metrics.filter(
      ({ features, measure }) => features === 'word2vec' && measure === 'cosine',
    );
    expect(rows).toMatchObject([
      { weighting: 'mean', value: expect.closeTo(0.995, 3) },
      { weighting: 'frequency', value: expect.closeTo(1, 1) },
    ]);
  });
});

describe('files', () => {
  const entry = (word: string, ...values: number[]) =>
    Buffer.concat([Buffer.from(`${word} `), Buffer.from(Float32Array.from(values).buffer)]);
  const BINARY = Buffer.concat([Buffer.from('2 2\n'), entry('北京', 1, 2), entry('b', 3, 4)]);

  it.each(['v.vec', 'v.bin', 'v.bin.gz'])('come back from %s as they were saved', async (name) => {
    const vectors = await load('v.vec', SMALL);
    const path = join(folderWith(), name);
    saveVectors(vectors, path);
    expect((await loadVectors(path)).getVectors()).toEqual(vectors.getVectors());
  });

  it('are read gzipped, and without line ends', async () => {
    const vectors = await load('v.bin.gz', gzipSync(BINARY));
    expect([...vectors.getVectors().get('b')!]).toEqual([3, 4]);
  });

  it.each(['sgns.word.bz2', 'vectors.tar.gz', 'VECTORS.ZIP'])('are to be unpacked from %s first', (name) =>
    expect(load(name, BINARY)).rejects.toThrow(`${name} is an archive. Unpack it`),
  );

  it('are read only as far as the cap', async () => {
    const vectors = await load('v.vec', `${SMALL.replace('4', '9000000')}damaged`, 2);
    expect(vectors.words).toEqual(['Java', '厕所']);
  });

  it.each([
    ['v.vec', SMALL.replace('4', '5'), /line 6: the file ends after 4 of its 5/],
    ['v.vec', SMALL.replace('0.1 1', '0.1'), /line 4: a word and 2 values/],
    ['v.vec', SMALL.replace('0.1', 'x'), /line 4: a value of "卫生间"/],
    ['v.bin', BINARY.subarray(0, -1), /byte 19, word 2: the file ends inside/],
  ])('are refused with the position of the fault (%#)', (name, content, message) =>
    expect(load(name, content)).rejects.toThrow(message),
  );
});

it('evaluates vectors on the four tasks', () => {
  const tokens = 'she O\nking B-PER\nqueen I-PER\nman O\nwoman O\n\n'.repeat(20);
  const cwd = folderWith({
    'v.vec': 'man 1 0 0\nwoman 1 1 0\nking 1 0 1\nqueen 1 1 1\nshe -1 1 0\n',
    'ratings.tsv': '# Ratings out of ten\nking\tqueen\t9\nman\tqueen\t5\nman\tshe\t7\nman\tgone\t1\n',
    'analogy.txt': ': family\nman woman king queen\nman woman king she\n: places\na b c d\n',
    'reviews.tsv': 'man king 1\nman she 0\n'.repeat(10),
    'tags.bio': tokens,
  });
  const tasks = [
    ['--similarity', 'ratings.tsv'],
    ['--analogy', 'analogy.txt'],
    ['--sentiment', 'reviews.tsv', 'reviews.tsv'],
    ['--tagging', 'tags.bio', 'tags.bio'],
  ];
  const figures = json(cwd, 'vectors', 'eval', '--vectors', 'v.vec', ...tasks.flat());
  expect(
    figures.map(({ measure, value, scored, total }) => `${measure} ${value?.toFixed(1) ?? 'none'} ${scored}/${total}`),
  ).toEqual([
    'Spearman 0.5 3/4',
    'accuracy 0.5 2/2',
    'accuracy none 0/1',
    'accuracy 0.5 2/3',
    'accuracy 1.0 20/20',
    'entity F1 1.0 100/100',
  ]);
});

it.each([
  ['in capitals', 'paris', 'France'],
  ['in Traditional characters', '厕所', '衛生間'],
])('finds a word that the vectors have only %s', (_, word, nearest) => {
  const cwd = folderWith({ 'v.vec': 'Paris 1 0\nFrance 1 0.1\n廁所 0 1\n衛生間 0.1 1\n' });
  const [firstLine] = duplens(cwd, 'vectors', 'similar', word, '--vectors', 'v.vec').stdout.split('\n');
  expect(firstLine).toContain(nearest);
});
