/** Topic models: PLSA by EM (Hofmann 1999), and LDA by variational Bayes (Blei, Ng and Jordan 2003). */
import { Random } from '../math/random';
import { part, type Steps } from '../math/steps';
import { addScaled, type Dense, normalise, Scattered, type Sparse } from '../math/vectors';
import { termMatrix } from './lsa';
import type { Vocabulary } from './vocabulary';

export type TopicMethod = 'plsa' | 'lda';

const MOST_ROWS = 8000;
const TOP_WORDS = 10;
const PASSES = 30;
const INFERENCE_ROUNDS = 30;
/** EM finds a local optimum, so a small corpus is fitted several times, within this much work a pass. */
const RESTART_BUDGET = 1_500_000;
const MOST_RESTARTS = 5;

function digamma(x: number): number {
  let shift = 0;
  for (; x < 6; x++) shift -= 1 / x;
  return shift + Math.log(x) - 1 / (2 * x) - 1 / (12 * x * x) + 1 / (120 * x ** 4);
}

/**
 * The two methods share their updates, and differ in the weight that an expected count gives. PLSA takes the count
 * itself; LDA adds a Dirichlet prior and takes the geometric mean of the posterior.
 */
const METHODS = {
  plsa: { mixPrior: 0, wordPrior: 1e-6, weight: (count: number): number => count },
  lda: { mixPrior: 0.1, wordPrior: 0.05, weight: (count: number): number => Math.exp(digamma(count)) },
};

/** A number of topics that suits a corpus of this size. */
export function chooseTopicCount(documents: number): number {
  return Math.min(Math.max(Math.round(Math.sqrt(documents / 2)), 2), 20);
}

export class TopicModel {
  /** Both have a row for each term and a column for each topic. */
  #counts: Dense;
  #weights: Dense = new Float32Array(0);
  readonly #method: (typeof METHODS)[TopicMethod];
  readonly #termIds: readonly number[];
  readonly #columnOf: Map<number, number>;
  readonly #shares: Dense;
  readonly #vocabulary: Vocabulary;
  readonly #words: (string[] | undefined)[] = [];
  #logLikelihood = 0;

  private constructor(
    readonly size: number,
    method: TopicMethod,
    termIds: readonly number[],
    vocabulary: Vocabulary,
  ) {
    this.#vocabulary = vocabulary;
    this.#method = METHODS[method];
    this.#termIds = termIds;
    this.#columnOf = new Map(termIds.map((id, column) => [id, column]));
    this.#counts = new Float32Array(termIds.length * size);
    this.#shares = new Float32Array(size);
  }

  /** Fits `size` topics to term counts. Nothing if no two texts share a term. */
  static *fit(
    corpus: readonly Sparse[],
    vocabulary: Vocabulary,
    size: number,
    method: TopicMethod,
  ): Steps<TopicModel | undefined> {
    const { ids, rows } = termMatrix(corpus, vocabulary, MOST_ROWS);
    const filled = rows.filter(({ indices }) => indices.length > 0);
    if (filled.length === 0) return undefined;
    const work = size * filled.reduce((sum, { indices }) => sum + indices.length, 0);
    const restarts = Math.min(Math.ceil(RESTART_BUDGET / work), MOST_RESTARTS);
    let best: TopicModel | undefined;
    for (let run = 0; run < restarts; run++) {
      const model = new TopicModel(size, method, ids, vocabulary);
      yield* part(model.#train(filled, new Random(run + 1)), run / restarts, (run + 1) / restarts);
      if (!best || model.#logLikelihood > best.#logLikelihood) best = model;
    }
    return best;
  }

  /** A text's share in each topic. Nothing if the model knows none of its terms. */
  infer({ indices, values }: Sparse): Dense | undefined {
    const columns = indices.map((id) => this.#columnOf.get(id) ?? -1);
    const row = { indices: columns.filter((column) => column >= 0), values: values.filter((_, i) => columns[i] >= 0) };
    if (row.indices.length === 0) return undefined;
    const mix = new Float32Array(this.size).fill(1);
    for (let round = 0; round < INFERENCE_ROUNDS; round++) this.#expect(row, mix);
    const total = mix.reduce((sum, count) => sum + count);
    return mix.map((count) => count / total);
  }

  /** The words that mark a topic best: frequent in it, and not so in the others. */
  words(topic: number): string[] {
    return (this.#words[topic] ??= this.#topTerms(topic).map((id) => this.#vocabulary.spellings[id]));
  }

  #topTerms(topic: number): number[] {
    const relevance = this.#termIds.map((_, column) => {
      const row = this.#counts.subarray(column * this.size, (column + 1) * this.size);
      return row[topic] * Math.sqrt(row[topic] / row.reduce((sum, each) => sum + each, 1e-9));
    });
    const columns = [...relevance.keys()].filter((column) => relevance[column] > 0.1);
    return columns
      .sort((a, b) => relevance[b] - relevance[a])
      .slice(0, TOP_WORDS)
      .map((column) => this.#termIds[column]);
  }

  *#train(rows: readonly Sparse[], random: Random): Steps<void> {
    this.#seed(rows, random);
    const mixes = rows.map(() => new Float32Array(this.size).fill(1));
    for (let pass = 0; pass < PASSES; pass++) {
      this.#maximise();
      this.#counts = new Float32Array(this.#counts.length);
      this.#logLikelihood = 0;
      rows.forEach((row, i) => {
        // A text that kept its mix would cling to its first topics, so every few passes it starts afresh.
        if (pass % 5 === 0)
          for (let round = 0; round < 3; round++) this.#expect(row, round === 0 ? mixes[i].fill(1) : mixes[i]);
        this.#expect(row, mixes[i], this.#counts);
      });
      yield pass / PASSES;
    }
    this.#maximise();
  }

  /** Starts each topic from a text that is unlike those before it, as k-means++ does. */
  #seed(rows: readonly Sparse[], random: Random): void {
    const unit = rows.map(({ indices, values }) => ({ indices, values: normalise(values.map(Math.sqrt)) }));
    const distances = rows.map(() => 1);
    const scattered = new Scattered();
    const words = rows.reduce((sum, { values }) => values.reduce((total, count) => total + count, sum), 0);
    for (let topic = 0; topic < this.size; topic++) {
      let left = random.next() * distances.reduce((sum, distance) => sum + distance);
      const seed =
        unit[
          Math.max(
            distances.findIndex((distance) => (left -= distance) <= 0),
            0,
          )
        ];
      const profile = new Float32Array(this.#termIds.length);
      scattered.set(seed);
      unit.forEach((row, i) => {
        const nearness = Math.min(scattered.dot(row), 1);
        distances[i] = Math.min(distances[i], (1 - nearness) ** 4);
        row.indices.forEach((column, j) => (profile[column] += (nearness ** 3 + 0.1 / rows.length) * row.values[j]));
      });
      // With equal weight, a topic that starts from an unusual text is not starved in the first pass.
      const scale = words / this.size / profile.reduce((sum, count) => sum + count);
      profile.forEach(
        (count, column) => (this.#counts[column * this.size + topic] = count * scale * (0.5 + random.next())),
      );
    }
  }

  /** The M step: each topic's weight for each term. */
  #maximise(): void {
    const { size } = this;
    const { wordPrior, weight } = this.#method;
    const totals = new Float64Array(size);
    for (let at = 0; at < this.#counts.length; at++) totals[at % size] += this.#counts[at] + wordPrior;
    const scales = totals.map(weight);
    this.#weights = this.#counts.map((count, at) => weight(count + wordPrior) / scales[at % size]);
  }

  /** The E step for one text: shares each word among the topics, and writes the sums over `mix`. */
  #expect({ indices, values }: Sparse, mix: Dense, counts?: Dense): void {
    const { size } = this;
    const { mixPrior, weight } = this.#method;
    const weights = this.#weights;
    const shares = this.#shares;
    const total = weight(mix.reduce((sum, count) => sum + count));
    const before = mix.map((count) => weight(count) / total);
    mix.fill(mixPrior);
    for (let i = 0; i < indices.length; i++) {
      const row = indices[i] * size;
      let likelihood = 1e-30;
      for (let topic = 0; topic < size; topic++) likelihood += shares[topic] = before[topic] * weights[row + topic];
      addScaled(mix, 0, shares, 0, size, values[i] / likelihood);
      if (!counts) continue;
      addScaled(counts, row, shares, 0, size, values[i] / likelihood);
      this.#logLikelihood += values[i] * Math.log(likelihood);
    }
  }
}
