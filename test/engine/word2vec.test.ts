import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { partsOfCharacters } from '../../src/engine/word2vec/components';
import { evaluateTagging } from '../../src/engine/word2vec/evaluation';
import { huffmanPaths } from '../../src/engine/word2vec/huffman';
import { KernelMemory } from '../../src/engine/word2vec/kernel';
import { DEFAULT_TRAINING, TrainedModel } from '../../src/engine/word2vec/trained-model';
import { WordVectors } from '../../src/engine/word2vec/word-vectors';
import { encodeVectors } from '../../src/models/vectors/vector-encoder';
import { randomOf, SEEDED } from '../support/prose';

const KERNEL = new WebAssembly.Module(readFileSync('dist/kernel.wasm'));

function vectorsOf(entries: Record<string, number[]>) {
  const rows = Object.entries(entries);
  const vectors = new WordVectors(KERNEL, rows[0][1].length, rows.length);
  for (const [word, values] of rows) vectors.add(word, Float32Array.from(values));
  return vectors;
}

describe('the kernel', () => {
  const WORDS = ['a', 'b', 'c', 'd', 'e', 'f', 'g'];
  const COUNTS = [64, 32, 16, 8, 4, 2, 1];
  const RATE = 0.5;

  const dot = (a: number[], b: number[]) => a.reduce((sum, value, i) => sum + value * b[i], 0);
  const meanOf = (rows: number[][]) => rows[0].map((_, i) => rows.reduce((sum, row) => sum + row[i], 0) / rows.length);

  function addTo(sum: number[], row: number[], weight: number) {
    for (const [i, value] of row.entries()) sum[i] += weight * value;
  }

  /** The hierarchical softmax with a window of one word, in plain arithmetic. It changes `inputs`. */
  function trainPlainly(inputs: number[][], sentence: number[], cbow: boolean) {
    const paths = huffmanPaths(COUNTS);
    const nodes = inputs.map((row) => row.map(() => 0));
    for (const [centre, word] of sentence.entries()) {
      const around = [sentence[centre - 1], sentence[centre + 1]].filter((other) => other !== undefined);
      const rows = around.map((other) => inputs[other]);
      const contexts = cbow ? [meanOf(rows)] : rows;
      const errors = contexts.map((row) => row.map(() => 0));
      for (const step of paths[word]) {
        const node = nodes[step >> 1];
        const before = [...node];
        for (const [i, context] of contexts.entries()) {
          const gradient = RATE * ((step & 1) - 1 / (1 + Math.exp(-dot(context, before))));
          addTo(errors[i], before, gradient);
          addTo(node, context, gradient);
        }
      }
      for (const [i, row] of rows.entries()) addTo(row, errors[cbow ? 0 : i], 1);
    }
  }

  it.each([
    ['skip-gram', false],
    ['CBOW', true],
  ])('trains %s as plain arithmetic does', (_, cbow) => {
    const sentences = fc.array(fc.nat(WORDS.length - 1), { minLength: 4, maxLength: 8 });
    const property = fc.property(fc.integer({ min: 4, max: 50 }), sentences, (vectorSize, sentence) => {
      const options = { ...DEFAULT_TRAINING, numPartitions: 1, vectorSize };
      const model = new TrainedModel(KERNEL, { words: WORDS, counts: COUNTS }, options);
      const currentRows = () => Array.from(model.vectors().getVectors().values(), (row) => [...row]);
      const expected = currentRows();
      trainPlainly(expected, sentence, cbow);

      const plan = model.plan(0);
      const { kernel } = new KernelMemory(plan.module, plan.memory);
      kernel.prepare(...plan.preparation);
      plan.sentence.set(sentence);
      kernel.train(plan.sentence.byteOffset, sentence.length, 1, 0, cbow, RATE);

      // The kernel’s sigmoid is a little off.
      const tolerance = 0.002 * Math.max(...expected.flat().map(Math.abs));
      const actual = currentRows().flat();
      for (const [i, value] of expected.flat().entries()) expect(Math.abs(actual[i] - value)).toBeLessThan(tolerance);
    });
    fc.assert(property, SEEDED);
  });

  it.each([1, 2, 3, 4, 5, 17])('finds the cosine with each of %i words', (count) => {
    const entries = Array.from({ length: count }, (_, i) => [`w${i}`, [1, i]]);
    const found = vectorsOf(Object.fromEntries(entries)).findSynonyms([1, 0], count);
    expect(found.map(({ similarity }) => similarity)).toEqual(
      entries.map((_, i) => expect.closeTo(1 / Math.hypot(1, i), 5)),
    );
  });
});

it('saves any value as text to within half a millionth', () => {
  const property = fc.property(fc.float({ noNaN: true, noDefaultInfinity: true }), (value) => {
    const [, line] = String(encodeVectors(vectorsOf({ w: [value] }), false)).split('\n');
    const saved = Number(line.slice('w '.length));
    expect(Math.abs(saved - value)).toBeLessThanOrEqual(5.01e-7 + Math.abs(value) * Number.EPSILON);
  });
  fc.assert(property, {
    ...SEEDED,
    numRuns: 300,
    examples: [[0.9999996], [-0.001002], [12.5]].map(([x]) => [Math.fround(x)]),
  });
});

describe('the parts of a character', () => {
  const parts = partsOfCharacters();

  it.each([
    ['河', ['radical 水', 'component 氵', 'component 可']],
    ['妈', ['radical 女', 'component 女', 'component 马']],
    ['林', ['radical 木', 'component 木']],
  ])('are known for %s', (character, expected) => {
    expect(parts.get(character)).toEqual(expected);
  });

  it.each([
    ['一', '一'],
    ['说', '言'],
    ['想', '心'],
    ['龟', '龜'],
    ['龥', '龠'],
  ])('start with the Kangxi radical, which for %s is %s', (character, radical) => {
    expect(parts.get(character)?.[0]).toBe(`radical ${radical}`);
  });
});

describe('the tagging test', () => {
  it('learns a tag that no linear model can: whether two neighbours differ', () => {
    const random = randomOf(1);
    const textOf = (length: number) => {
      const tokens = Array.from({ length }, () => (random(2) === 0 ? 'up' : 'down'));
      return tokens.map((token, at) => ({ token, tag: tokens[at - 1] === tokens[at + 1] ? 'alike' : 'unlike' }));
    };
    const figure = evaluateTagging(vectorsOf({ up: [1], down: [-1] }), '', textOf(2000), textOf(500));
    expect(figure).toMatchObject({ measure: 'accuracy', value: 1 });
  });

  it('shows the share of the vectors: random ones cannot tag a word that the training text lacks', () => {
    const random = randomOf(2);
    const wordNumbers = [...new Array(400).keys()];
    const tagOf = (word: number) => (word % 2 === 0 ? 'noun' : 'verb');
    const entries = wordNumbers.map((word) => [`w${word}`, [word % 2, random(100) / 100]]);
    const textOf = (firstWord: number) =>
      Array.from({ length: 2000 }, () => firstWord + random(200)).map((word) => ({
        token: `w${word}`,
        tag: tagOf(word),
      }));
    const figure = evaluateTagging(vectorsOf(Object.fromEntries(entries)), '', textOf(0), textOf(200));
    expect(figure.value).toBe(1);
    expect(figure.random).toBeLessThan(0.65);
  });

  it('tells apart tokens that have no vector', () => {
    const random = randomOf(3);
    const tokens = Array.from({ length: 500 }, () => ['word', '，', '1'][random(3)]);
    const text = tokens.map((token) => ({ token, tag: `kind of ${token}` }));
    const vectors = vectorsOf({ word: [1, 2, 3, 4, 5, 6, 7, 8] });
    expect(evaluateTagging(vectors, '', text, text).value).toBe(1);
  });

  it.each(['B-LOC I-LOC I-LOC B-PER', 'B-LOC I-LOC E-LOC S-PER', 'B-LOC M-LOC E-LOC S-PER'])(
    'counts whole entities in %s',
    (names) => {
      const textOf = (tags: string[]) => ['a', 'b', 'c', 'd', 'e'].map((token, i) => ({ token, tag: tags[i] ?? 'O' }));
      const tags = names.split(' ');
      const training = new Array(50).fill(textOf(tags)).flat();
      const withoutPerson = new Array(5).fill(textOf(tags.slice(0, 3))).flat();
      const figure = evaluateTagging(vectorsOf({ a: [1, 0, 0, 0, 0, 0, 0, 0] }), '', training, withoutPerson);
      // One of the two entities that are found is right, and it is the only one.
      expect(figure).toMatchObject({ measure: 'entity F1', value: 2 / 3 });
    },
  );

  it('learns from the end of a long training text too', () => {
    const filler = new Array(70_000).fill({ token: 'the', tag: 'O' });
    const name = [
      { token: 'the', tag: 'O' },
      { token: 'Ada', tag: 'B-PER' },
      { token: 'the', tag: 'O' },
    ];
    const training = [...filler, ...new Array(200).fill(name).flat()];
    expect(evaluateTagging(vectorsOf({ the: [1, 0], Ada: [0, 1] }), '', training, name).value).toBe(1);
  });
});
