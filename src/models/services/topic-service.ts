import type { Config } from '../../config/config';
import { part, type Steps } from '../../engine/math/steps';
import type { Resources } from '../../engine/scoring/analysed-text';
import { type Cluster, clusterTexts } from '../../engine/semantic/clusters';
import type { Corpus } from '../../engine/semantic/corpus';
import { LEAST_PARAGRAPHS } from '../../engine/semantic/lsa';
import { chooseTopicCount, TopicModel } from '../../engine/semantic/topics';
import { runSliced, type TaskOptions } from '../../platform/time-slices';
import type { ClusterJob } from '../requests';
import { PerFit } from './per-fit';

type TopicModels = Resources['topics'];

interface TopicFit {
  running?: Promise<TopicModels>;
  finished?: TopicModels;
}

/** Fits topic models: those of the corpus, for comparisons, and one for any texts that are to be clustered. */
export class TopicService {
  readonly #corpus: Corpus;
  readonly #config: Config;
  readonly #fit: PerFit<TopicFit>;

  constructor(corpus: Corpus, config: Config) {
    this.#corpus = corpus;
    this.#config = config;
    this.#fit = new PerFit(corpus);
  }

  cluster({ texts, count, method }: ClusterJob, task: TaskOptions): Promise<Cluster[]> {
    return runSliced(clusterTexts(texts, this.#corpus.vocabulary, count, method), task);
  }

  /** The corpus's topic models, if they have been fitted. */
  fittedModels(): TopicModels {
    return this.#presentFit().finished;
  }

  /** Fits the corpus's topic models, unless that has been done. Callers share the fit, so none can cancel it. */
  async fitModels(onProgress: TaskOptions['onProgress']): Promise<TopicModels> {
    const fit = this.#presentFit();
    fit.running ??= runSliced(this.#fitSteps(), { onProgress });
    fit.finished = await fit.running;
    return fit.finished;
  }

  #presentFit(): TopicFit {
    return this.#fit.get(() => ({}));
  }

  *#fitSteps(): Steps<TopicModels> {
    const { vocabulary } = this.#corpus;
    const rows = this.#corpus.paragraphs().map(({ counts }) => counts);
    if (rows.length < LEAST_PARAGRAPHS) return {};
    const topicCount = this.#config.topics || chooseTopicCount(rows.length);
    const plsa = yield* part(TopicModel.fit(rows, vocabulary, topicCount, 'plsa'), 0, 0.5);
    const lda = yield* part(TopicModel.fit(rows, vocabulary, topicCount, 'lda'), 0.5, 1);
    return { plsa, lda };
  }
}
