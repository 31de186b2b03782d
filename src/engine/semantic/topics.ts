/** Topic models: PLSA by EM (Hofmann 1999), and LDA by variational Bayes (Blei, Ng and Jordan 2003). */
import { digamma } from '../math/digamma';
import { Random } from '../math/random';
import { clamp } from '../math/rounding';
import { part, type Steps } from '../math/steps';
import { addScaled, type Dense, reindexed, type Sparse, sumOf } from '../math/vectors';
import { termMatrix } from './term-matrix';
import { seedTopics } from './topic-seeds';
import type { Vocabulary } from './vocabulary';

export type TopicMethod = 'plsa' | 'lda';

const FEWEST_CHOSEN_TOPICS = 2;
const MOST_CHOSEN_TOPICS = 20;
const MOST_ROWS = 8000;
const TOP_WORDS = 10;
/** A term that is less relevant to a topic than this is not listed among its words. */
const LEAST_RELEVANCE = 0.1;
const PASSES = 30;
const INFERENCE_ROUNDS = 30;
/** A text that kept its mix would cling to its first topics, so every few passes it is inferred afresh. */
const PASSES_PER_RESET = 5;
const ROUNDS_AFTER_RESET = 3;
/** EM finds a local optimum, so a small corpus is fitted several times, within this much work a pass. */
const RESTART_BUDGET = 1_500_000;
const MOST_RESTARTS = 5;
/** These keep a sum that is divided by above zero. */
const LEAST_COUNT = 1e-9;
const LEAST_LIKELIHOOD = 1e-30;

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
  return clamp(Math.round(Math.sqrt(documents / 2)), FEWEST_CHOSEN_TOPICS, MOST_CHOSEN_TOPICS);
}

export class TopicModel {
  /** How often each topic is expected to give each term: a row for each term and a column for each topic. */
  #counts: Dense = new Float32Array(0);
  /** Each topic's weight for each term, laid out like the counts. */
  #weights: Dense = new Float32Array(0);
  readonly #method: (typeof METHODS)[TopicMethod];
  readonly #termIds: readonly number[];
  readonly #columnOf: Map<number, number>;
  /** Room for the E step to work in: by topic, its share of one word. */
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
    this.#shares = new Float32Array(size);
  }

  /** Fits `size` topics to term counts. Nothing if no two texts share a term. */
  static *fit(
    corpus: readonly Sparse[],
    vocabulary: Vocabulary,
    size: number,
    method: TopicMethod,
  ): Steps<TopicModel | undefined> {
    const { termIds, rows } = termMatrix(corpus, vocabulary, MOST_ROWS);
    const filled = rows.filter(({ indices }) => indices.length > 0);
    if (filled.length === 0) return undefined;
    const workPerPass = size * filled.reduce((sum, { indices }) => sum + indices.length, 0);
    const restarts = Math.min(Math.ceil(RESTART_BUDGET / workPerPass), MOST_RESTARTS);
    let best: TopicModel | undefined;
    for (let run = 0; run < restarts; run++) {
      const model = new TopicModel(size, method, termIds, vocabulary);
      yield* part(model.#train(filled, new Random(run + 1)), run / restarts, (run + 1) / restarts);
      if (!best || model.#logLikelihood > best.#logLikelihood) best = model;
    }
    return best;
  }

  /** A text's share in each topic. Nothing if the model knows none of its terms. */
  infer(termCounts: Sparse): Dense | undefined {
    const row = reindexed(termCounts, (id) => this.#columnOf.get(id) ?? -1);
    if (row.indices.length === 0) return undefined;
    const mix = new Float32Array(this.size);
    this.#inferAfresh(row, mix, INFERENCE_ROUNDS);
    const total = sumOf(mix);
    return mix.map((count) => count / total);
  }

  /** The words that mark a topic best: frequent in it, and not so in the others. */
  words(topic: number): string[] {
    this.#words[topic] ??= this.#topTerms(topic).map((id) => this.#vocabulary.spellings[id]);
    return this.#words[topic];
  }

  #topTerms(topic: number): number[] {
    return this.#termIds
      .map((id, column) => ({ id, relevance: this.#relevance(column, topic) }))
      .filter(({ relevance }) => relevance > LEAST_RELEVANCE)
      .sort((a, b) => b.relevance - a.relevance)
      .slice(0, TOP_WORDS)
      .map(({ id }) => id);
  }

  #relevance(column: number, topic: number): number {
    const countsByTopic = this.#counts.subarray(column * this.size, (column + 1) * this.size);
    const count = countsByTopic[topic];
    const total = countsByTopic.reduce((sum, each) => sum + each, LEAST_COUNT);
    return count * Math.sqrt(count / total);
  }

  *#train(rows: readonly Sparse[], random: Random): Steps<void> {
    this.#counts = seedTopics(rows, this.#termIds.length, this.size, random);
    const mixes = rows.map(() => new Float32Array(this.size));
    for (let pass = 0; pass < PASSES; pass++) {
      this.#maximise();
      this.#counts = new Float32Array(this.#counts.length);
      this.#logLikelihood = 0;
      rows.forEach((row, i) => {
        if (pass % PASSES_PER_RESET === 0) this.#inferAfresh(row, mixes[i], ROUNDS_AFTER_RESET);
        this.#expect(row, mixes[i], this.#counts);
      });
      yield pass / PASSES;
    }
    this.#maximise();
  }

  /** Writes a text's expected count of words in each topic over `mix`, starting from an even mix. */
  #inferAfresh(row: Sparse, mix: Dense, rounds: number): void {
    mix.fill(1);
    for (let round = 0; round < rounds; round++) this.#expect(row, mix);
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

  /**
   * The E step for one text: shares each word among the topics, and writes the sums over `mix`.
   * In training, it also adds the shares to `counts`, and the text to the model's likelihood.
   */
  #expect({ indices, values }: Sparse, mix: Dense, counts?: Dense): void {
    const { size } = this;
    const { mixPrior, weight } = this.#method;
    const termWeights = this.#weights;
    const shares = this.#shares;
    const total = weight(sumOf(mix));
    const topicWeights = mix.map((count) => weight(count) / total);
    mix.fill(mixPrior);
    for (let i = 0; i < indices.length; i++) {
      const rowStart = indices[i] * size;
      let likelihood = LEAST_LIKELIHOOD;
      for (let topic = 0; topic < size; topic++) {
        const share = topicWeights[topic] * termWeights[rowStart + topic];
        shares[topic] = share;
        likelihood += share;
      }
      const scale = values[i] / likelihood;
      addScaled(mix, 0, shares, 0, size, scale);
      if (!counts) continue;
      addScaled(counts, rowStart, shares, 0, size, scale);
      this.#logLikelihood += values[i] * Math.log(likelihood);
    }
  }
}
