/** The usual tests of word vectors. */
import { fitLogistic } from '../math/classifiers';
import { probability } from '../math/prediction';
import { cosine } from '../metrics/cosine';
import { spearman } from '../metrics/spearman';
import type { WordVectors } from './word-vectors';

export interface Figure {
  name: string;
  measure: 'Spearman' | 'accuracy' | 'entity F1';
  value: number;
  /** The items that had vectors, of all. */
  scored: number;
  total: number;
}

export interface Labelled {
  words: string[];
  label: number;
}

export interface TaggedToken {
  token: string;
  tag: string;
}

/** More would add time, and next to nothing else, to a linear tagger. */
const MOST_TAGGED_TOKENS = 60_000;

export function evaluateSimilarity(
  vectors: WordVectors,
  name: string,
  pairs: readonly [a: string, b: string, rating: number][],
): Figure {
  const scored = pairs.flatMap(([a, b, rating]) => {
    const [x, y] = [a, b].map((word) => vectors.vectorOf(word));
    return x && y ? { rating, similarity: cosine(x, y)?.value ?? 0 } : [];
  });
  return {
    name,
    measure: 'Spearman',
    value:
      scored.length < 2
        ? NaN
        : spearman(
            scored.map(({ rating }) => rating),
            scored.map(({ similarity }) => similarity),
          ),
    scored: scored.length,
    total: pairs.length,
  };
}

/** A figure for each section, then one for all. As in gensim, a question counts only if all four words are in the vocabulary. */
export function evaluateAnalogies(vectors: WordVectors, sections: ReadonlyMap<string, string[][]>): Figure[] {
  const known = new Set(vectors.words.map((word) => word.toLowerCase()));
  const marks = [...sections].map(([name, questions]) => {
    const asked = questions.filter((words) =>
      words.every((word) => known.has(word.toLowerCase()) && vectors.vectorOf(word)),
    );
    const right = asked.filter(
      ([a, b, c, d]) => vectors.analogy(a, b, c, 1).at(0)?.word.toLowerCase() === d.toLowerCase(),
    ).length;
    return { name, right, scored: asked.length, total: questions.length };
  });
  const sum = (key: 'right' | 'scored' | 'total'): number => marks.reduce((total, mark) => total + mark[key], 0);
  return [...marks, { name: 'all analogies', right: sum('right'), scored: sum('scored'), total: sum('total') }].map(
    ({ right, ...mark }) => ({ ...mark, measure: 'accuracy', value: right / mark.scored }),
  );
}

export function evaluateSentiment(
  vectors: WordVectors,
  name: string,
  training: readonly Labelled[],
  test: readonly Labelled[],
): Figure {
  const valuesOf = ({ words }: Labelled): number[] => [...vectors.transform(words)];
  const classifier = fitLogistic(training.map((text) => ({ values: valuesOf(text), label: text.label })));
  const right = test.filter((text) => probability(classifier, valuesOf(text)) >= 0.5 === text.label >= 0.5).length;
  return {
    name,
    measure: 'accuracy',
    value: right / test.length,
    scored: test.filter((text) => valuesOf(text).some(Boolean)).length,
    total: test.length,
  };
}

/** Each entity as its start, end and type. An inside tag with no entity before it starts one. */
function entitiesOf(tags: readonly string[]): Set<string> {
  const entities = new Set<string>();
  for (let first = 0, last = 0; first < tags.length; first = ++last) {
    if (tags[first] === 'O') continue;
    while (tags[last + 1] === `I${tags[first].slice(1)}`) last++;
    entities.add(`${first} ${last} ${tags[first].slice(2)}`);
  }
  return entities;
}

/** The likeliest sequence (Viterbi), given each token's chance of each tag, and how tags followed one another in `seen`. */
function likeliestTags(chances: readonly number[][], seen: readonly number[]): number[] {
  const follows = chances[0].map(() => chances[0].map(() => 1e-3));
  for (let at = 1; at < seen.length; at++) follows[seen[at - 1]][seen[at]]++;
  const totals = follows.map((row) => row.reduce((sum, count) => sum + count));
  // A classifier's chance already holds the tag's own frequency, which must not count twice.
  const steps = follows.map((row, from) =>
    row.map((count, to) => Math.log(((count / totals[from]) * seen.length) / totals[to])),
  );
  let scores = totals.map(() => 0);
  const cameFrom = chances.map((own) => {
    const best = own.map((_, to) =>
      scores.reduce((top, score, from) => (score + steps[from][to] > scores[top] + steps[top][to] ? from : top), 0),
    );
    scores = best.map((from, to) => scores[from] + steps[from][to] + Math.log(own[to] + 1e-12));
    return best;
  });
  const tags = [scores.indexOf(Math.max(...scores))];
  for (let at = chances.length - 1; at > 0; at--) tags.push(cameFrom[at][tags[tags.length - 1]]);
  return tags.reverse();
}

/** One classifier for each tag, over the vectors of a token and of its two neighbours. BIO tags give entity F1, others accuracy. */
export function evaluateTagging(
  vectors: WordVectors,
  name: string,
  training: readonly TaggedToken[],
  test: readonly TaggedToken[],
): Figure {
  const valuesIn = (tokens: readonly TaggedToken[], at: number): number[] =>
    [at - 1, at, at + 1].flatMap((i) => [...vectors.transform(i >= 0 && i < tokens.length ? [tokens[i].token] : [])]);
  const sample = training.slice(0, MOST_TAGGED_TOKENS);
  const values = sample.map((_, at) => valuesIn(sample, at));
  const tags = [...new Set(sample.map(({ tag }) => tag))];
  const classifiers = tags.map((tag) =>
    fitLogistic(sample.map((token, at) => ({ values: values[at], label: Number(token.tag === tag) }))),
  );
  const chances = test.map((_, at) => {
    const own = valuesIn(test, at);
    return classifiers.map((classifier) => probability(classifier, own));
  });
  const predicted = likeliestTags(
    chances,
    sample.map(({ tag }) => tags.indexOf(tag)),
  ).map((tag) => tags[tag]);
  const counts = { name, scored: test.filter(({ token }) => vectors.vectorOf(token)).length, total: test.length };
  if (!tags.every((tag) => /^(?:O|[BI]-.+)$/.test(tag)))
    return {
      ...counts,
      measure: 'accuracy',
      value: test.filter(({ tag }, at) => tag === predicted[at]).length / test.length,
    };
  const [found, wanted] = [predicted, test.map(({ tag }) => tag)].map(entitiesOf);
  return {
    ...counts,
    measure: 'entity F1',
    value: (2 * [...found].filter((entity) => wanted.has(entity)).length) / (found.size + wanted.size || 1),
  };
}
