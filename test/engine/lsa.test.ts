import fc from 'fast-check';
import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { expect, it } from 'vitest';
import { Vocabulary } from '../../src/engine/semantic/vocabulary';
import { finish } from '../../src/engine/math/steps';
import { truncatedSvd } from '../../src/engine/math/truncated-svd';
import { dot, multiplyRow, normalise } from '../../src/engine/math/vectors';
import { Corpus } from '../../src/engine/semantic/corpus';
import { search } from '../../src/engine/semantic/search';
import { icuSegmenter } from '../../src/engine/tokenizers/segmenter';
import { wordsOf } from '../../src/engine/tokenizers/words';
import { randomOf, SEEDED, topicalTexts, Writer } from '../support/prose';

const sparse = (row: number[]) => ({
  indices: Int32Array.from(row.keys()).filter((i) => row[i] !== 0),
  values: Float32Array.from(row.filter(Boolean)),
});
const near = (values: number[], digits: number) => values.map((value) => expect.closeTo(value, digits));

function corpusOf(texts: string[], dimensions = 0) {
  const corpus = new Corpus(new Vocabulary(icuSegmenter()), dimensions);
  texts.forEach((text, id) => corpus.add(id, text, true));
  return { corpus, rewordings: finish(corpus.fit()) };
}

it('gives the known values of the ship and boat example', () => {
  const terms = [
    [1, 0, 1, 0, 0, 0],
    [0, 1, 0, 0, 0, 0],
    [1, 1, 0, 0, 0, 0],
    [1, 0, 0, 1, 1, 0],
    [0, 0, 0, 1, 0, 1],
  ];
  const documents = new Matrix(terms).transpose().to2DArray().map(sparse);
  expect(finish(truncatedSvd(documents, 5, 5, 1)).values).toEqual(near([2.16, 1.59, 1.28, 1, 0.39], 2));
  const { vectors } = finish(truncatedSvd(documents, 5, 2, 1));
  expect([0, 2, 4, 6, 8].map((at) => Math.abs(vectors[at]))).toEqual(near([0.44, 0.13, 0.48, 0.7, 0.26], 2));
  const [d2, d3] = [1, 2].map((i) => multiplyRow(documents[i], vectors, new Float32Array(2)));
  expect(dot(d2, d3)).toBeCloseTo(0.516, 3);
  expect(dot(normalise(d2), normalise(d3))).toBeCloseTo(0.937, 3);
});

it('agrees with the full SVD on the leading values and vectors', () => {
  const property = fc.property(fc.nat(), (seed) => {
    const random = randomOf(seed);
    const rows = Array.from({ length: 90 }, (_, i) =>
      Array.from({ length: 48 }, (_, j) => (i % 4 === j % 4 ? random(3) * (1 + (i % 4)) : Number(random(20) === 0))),
    );
    const full = new SingularValueDecomposition(new Matrix(rows));
    const { values, vectors } = finish(truncatedSvd(rows.map(sparse), 48, 4, 3));
    expect(values.map((value, i) => value / full.diagonal[i])).toEqual(near([1, 1, 1, 1], 1));
    expect(
      Math.abs(full.rightSingularVectors.getColumn(0).reduce((sum, entry, j) => sum + entry * vectors[j * 4], 0)),
    ).toBeCloseTo(1, 3);
  });
  fc.assert(property, { ...SEEDED, numRuns: 10 });
});

it('stops at the rank of the matrix', () => {
  const row = sparse(Array.from({ length: 40 }, (_, i) => i));
  expect(finish(truncatedSvd([row, row, row], 40, 5, 1)).values).toHaveLength(1);
  expect(finish(truncatedSvd([], 0, 5, 1)).values).toEqual([]);
});

it('chooses more dimensions for more topics, and takes a number that is set', () => {
  const dimensions = (topics: number, set = 0) =>
    corpusOf(topicalTexts(topics, 300), set).corpus.index?.lsa?.model.dimensions ?? 0;
  expect(dimensions(3)).toBeLessThan(dimensions(20));
  expect(dimensions(3, 7)).toBe(7);
});

it('finds a text of the same topic that shares no word with the query', () => {
  const { corpus } = corpusOf([...topicalTexts(4, 200), 't2w1 t2w2 t2w3'], 4);
  const hits = search('t2w9', 60, corpus.index!, corpus.vocabulary);
  expect(hits.find(({ id }) => id === 200)?.terms.sort()).toEqual(['t2w1', 't2w2', 't2w3']);
  expect(hits.filter(({ id }) => id % 4 !== 2 && id !== 200)).toEqual([]);
});

it('finds planted rewordings in any order of reading, and folds a new one in', () => {
  const writer = new Writer(9);
  const originals = Array.from({ length: 300 }, () => writer.words(40));
  const reword = (words: string[]) =>
    [...words.slice(20), ...words.slice(0, 20)].map((word, i) => (i % 5 === 0 ? writer.word() : word));
  const texts = [...originals, ...originals.slice(0, 50).map(reword)].map((words) => words.join(' '));
  const [forward, backward] = [texts, texts.toReversed()].map((each) => corpusOf(each));
  expect(forward.rewordings.map(({ a, b }) => Math.abs(a - b))).toEqual(new Array(50).fill(300));
  expect(backward.rewordings.map(({ similarity }) => similarity)).toEqual(
    forward.rewordings.map(({ similarity }) => similarity),
  );
  expect(forward.corpus.add(999, reword(originals[70]).join(' '), true)).toMatchObject([{ a: 999, b: 70 }]);
  expect(forward.corpus.isFitDue).toBe(false);
  for (let id = 0; id < 50; id++) forward.corpus.delete(id);
  expect(forward.corpus.isFitDue).toBe(true);
});

it('cuts, folds and stems words', () => {
  expect(wordsOf('我愛北京，Ｄon’t use TiDB v7.5!', icuSegmenter(['我爱']))).toEqual([
    '我爱',
    '北京',
    'dont',
    'use',
    'tidb',
    'v7.5',
  ]);
  const vocabulary = new Vocabulary(icuSegmenter(), ['ACME']);
  expect([...vocabulary.count('The upgrade upgrades Acme, upgrading it').values]).toEqual([3]);
});
