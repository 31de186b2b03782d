/** The usual tests of word vectors. */
import { type Example, fitLogistic } from '../math/classifiers';
import { isPositive, probability } from '../math/prediction';
import { sumOf } from '../math/vectors';
import { cosine } from '../metrics/cosine';
import { spearman } from '../metrics/spearman';
import { predictTags, type TaggedToken, type TokenVectors } from './tagging';
import type { WordVectors } from './word-vectors';

export interface Figure {
  name: string;
  measure: 'Spearman' | 'accuracy' | 'entity F1';
  value: number;
  /** How many of the `total` items had vectors. */
  scored: number;
  total: number;
  /** For tagging: the value with a random vector for each token, which tells tokens apart and no more. */
  random?: number;
}

export interface Labelled {
  words: string[];
  label: number;
}

interface AnalogyCounts {
  right: number;
  scored: number;
  total: number;
}

/** Outside any entity; or the beginning, inside, middle or end of one of some type; or a single token that is one. */
const ENTITY_TAG = /^(?:O|[BIMES]-.+)$/;
const LAST_OF_ENTITY = /^[ES]-/;

export function evaluateSimilarity(
  vectors: WordVectors,
  name: string,
  pairs: readonly [a: string, b: string, rating: number][],
): Figure {
  const ratings: number[] = [];
  const similarities: number[] = [];
  for (const [a, b, rating] of pairs) {
    const vectorA = vectors.vectorOf(a);
    const vectorB = vectors.vectorOf(b);
    if (!vectorA || !vectorB) continue;
    ratings.push(rating);
    similarities.push(cosine(vectorA, vectorB)?.value ?? 0);
  }
  const value = ratings.length < 2 ? NaN : spearman(ratings, similarities);
  return { name, measure: 'Spearman', value, scored: ratings.length, total: pairs.length };
}

function solvesAnalogy(vectors: WordVectors, question: readonly string[]): boolean {
  const [example, counterpart, word, answer] = question;
  const guess = vectors.analogy(example, counterpart, word, 1).at(0);
  return guess?.word.toLowerCase() === answer.toLowerCase();
}

function analogyFigure(name: string, { right, scored, total }: AnalogyCounts): Figure {
  return { name, scored, total, measure: 'accuracy', value: right / scored };
}

/**
 * A figure for each section, then one for all. As in gensim, a question counts only if all four words are in the
 * vocabulary.
 */
export function evaluateAnalogies(vectors: WordVectors, sections: ReadonlyMap<string, string[][]>): Figure[] {
  const vocabulary = new Set(vectors.words.map((word) => word.toLowerCase()));
  const isKnown = (word: string): boolean => vocabulary.has(word.toLowerCase()) && vectors.vectorOf(word) !== undefined;
  const results = [...sections].map(([name, questions]) => {
    const asked = questions.filter((question) => question.every(isKnown));
    const solved = asked.filter((question) => solvesAnalogy(vectors, question));
    return { name, right: solved.length, scored: asked.length, total: questions.length };
  });
  const sum = (key: keyof AnalogyCounts): number => sumOf(results.map((result) => result[key]));
  const overall = { right: sum('right'), scored: sum('scored'), total: sum('total') };
  return [...results.map((result) => analogyFigure(result.name, result)), analogyFigure('all analogies', overall)];
}

export function evaluateSentiment(
  vectors: WordVectors,
  name: string,
  training: readonly Labelled[],
  test: readonly Labelled[],
): Figure {
  const exampleOf = ({ words, label }: Labelled): Example => ({ values: [...vectors.transform(words)], label });
  const classifier = fitLogistic(training.map(exampleOf));
  const examples = test.map(exampleOf);
  const right = examples.filter(
    ({ values, label }) => isPositive(probability(classifier, values)) === isPositive(label),
  );
  const scored = examples.filter(({ values }) => values.some(Boolean));
  return { name, measure: 'accuracy', value: right.length / test.length, scored: scored.length, total: test.length };
}

/** Each entity as its start, end and type. An inside tag with no entity before it starts one. */
function entitiesOf(tags: readonly string[]): Set<string> {
  const entities = new Set<string>();
  let first = 0;
  while (first < tags.length) {
    let last = first;
    if (tags[first] !== 'O') {
      const type = tags[first].slice('B-'.length);
      const continuations = [`I-${type}`, `M-${type}`, `E-${type}`];
      while (!LAST_OF_ENTITY.test(tags[last]) && continuations.includes(tags[last + 1])) last++;
      entities.add(`${first} ${last} ${type}`);
    }
    first = last + 1;
  }
  return entities;
}

function entityF1(predicted: readonly string[], expected: readonly string[]): number {
  const found = entitiesOf(predicted);
  const wanted = entitiesOf(expected);
  const right = [...found].filter((entity) => wanted.has(entity)).length;
  return (2 * right) / (found.size + wanted.size || 1);
}

function accuracy(predicted: readonly string[], expected: readonly string[]): number {
  return expected.filter((tag, at) => tag === predicted[at]).length / expected.length;
}

/** BIO, BIOES and BMES tags give entity F1, and others accuracy. */
export function evaluateTagging(
  vectors: WordVectors,
  name: string,
  training: readonly TaggedToken[],
  test: readonly TaggedToken[],
): Figure {
  const hasEntities = training.every(({ tag }) => ENTITY_TAG.test(tag));
  const expected = test.map(({ tag }) => tag);
  const score = hasEntities ? entityF1 : accuracy;
  const valueWith = (source: TokenVectors): number => score(predictTags(source, training, test), expected);
  return {
    name,
    measure: hasEntities ? 'entity F1' : 'accuracy',
    value: valueWith(vectors),
    scored: test.filter(({ token }) => vectors.vectorOf(token)).length,
    total: test.length,
    random: valueWith({ kernel: vectors.kernel, vectorSize: vectors.vectorSize, vectorOf: () => undefined }),
  };
}
