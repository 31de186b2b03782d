import { type CompareInput, compareTexts } from '../engine/scoring/compare-texts';
import { type Comparison, REASONS } from '../engine/scoring/comparison';
import { measureAll } from '../engine/scoring/metric-table';
import { ALL_SIGNALS, type Signals, signalsOf } from '../engine/scoring/signals';
import { TextPair } from '../engine/scoring/text-pair';
import type { Rewording } from '../engine/index/rewording-provider';
import type { LsaModel } from '../engine/semantic/lsa';
import type { TopicMethod } from '../engine/semantic/topics';
import { foldedWhole, Vocabulary } from '../engine/semantic/vocabulary';
import { proseOf } from '../engine/formats/format';
import { formatNamed } from '../engine/formats/formats';
import { forEachStep } from '../engine/math/steps';
import { type Cluster, clusterTexts } from '../engine/semantic/clusters';
import { changedShare, Corpus, type ModelStore, REFIT_SHARE } from '../engine/semantic/corpus';
import { type Hit, search } from '../engine/semantic/search';
import { wordsOf } from '../engine/tokenizers/words';
import type { TrainingOptions } from '../engine/word2vec/skip-gram';
import type { Synonym, WordVectors } from '../engine/word2vec/word-vectors';
import { Cache } from '../documents/cache';
import { type Config, configuredPath } from '../config/config';
import { reasonOf } from '../platform/errors';
import { readNamedText } from '../documents/read-text';
import { runSliced, type TaskOptions } from '../platform/time-slices';
import { CompareModels } from './compare-models';
import { configuredVectors } from './configured-vectors';
import { LazySegmenter, type UserWord } from './jieba';

export interface ModelSetup {
  config: Config;
  /** What the corpus is read from. It names the cached model. */
  targets: readonly string[];
  /** Whether a cached model will do that was fitted on nearly the same paragraphs, and not exactly the same. */
  acceptsNearModel: boolean;
  avoidJieba: boolean;
}

/** One block of a document. */
export interface SourceText {
  id: number;
  source: string;
  format: string;
  isCompared: boolean;
}

const SIMILAR_WORDS = 30;

const models = new Cache<{ keys: ReadonlySet<number>; model: LsaModel }>('models', 20);

/** Reads lines of a word, then perhaps a frequency and a tag. */
function readUserWords(config: Config): UserWord[] {
  if (!config.userDictionary) return [];
  const lines = readNamedText(configuredPath(config, config.userDictionary)).split(/[\r\n]+/);
  return lines
    .map((line) => line.trim().split(/\s+/))
    .map(([word, ...rest]) => ({ word: foldedWhole(word), tag: rest.find((field) => /^[a-z]+$/.test(field)) ?? 'n' }))
    .filter(({ word }) => word);
}

/** What the model process does. Each public method takes one argument, and is called through `ModelProcess`. */
export class ModelService {
  readonly #corpus: Corpus;
  readonly #store: ModelStore | undefined;
  readonly #compareModels: CompareModels;
  readonly #config: Config;
  readonly #warn: (message: string) => void;
  #loadingVectors: Promise<WordVectors | undefined> | undefined;

  constructor({ config, targets, acceptsNearModel, avoidJieba }: ModelSetup, warn: (message: string) => void) {
    this.#config = config;
    this.#warn = warn;
    const segmenter = new LazySegmenter(readUserWords(config), avoidJieba, warn);
    this.#corpus = new Corpus(new Vocabulary(segmenter, config.stopWords), config.lsaDimensions);
    this.#compareModels = new CompareModels(this.#corpus, config);
    if (targets.length === 0) return;
    const key = (): unknown => [targets, config.lsaDimensions, config.stopWords, segmenter.name, segmenter.userWords];
    this.#store = {
      load(keys) {
        const cached = models.get(key());
        return cached && changedShare(keys, cached.keys) <= (acceptsNearModel ? REFIT_SHARE : 0)
          ? cached.model
          : undefined;
      },
      save(keys, model) {
        try {
          models.set(key(), { keys, model });
        } catch (error) {
          warn(`The model was not cached: ${reasonOf(error)}`);
        }
      },
    };
  }

  /** Loads the segmenter. */
  prepare(): void {
    this.#corpus.vocabulary.segmenter.cut('');
  }

  /** Folds changes into the present model. */
  async update(
    { added, removed }: { added: SourceText[]; removed: number[] },
    task: TaskOptions,
  ): Promise<{ rewordings: Rewording[]; isFitDue: boolean }> {
    for (const id of removed) this.#corpus.delete(id);
    const rewordings: Rewording[] = [];
    const add = ({ id, source, format: name, isCompared }: SourceText): void => {
      const format = formatNamed(name);
      rewordings.push(...this.#corpus.add(id, format ? proseOf(source, format) : source, isCompared));
    };
    await runSliced(forEachStep(added, add), task);
    return { rewordings, isFitDue: this.#corpus.isFitDue };
  }

  fit(_: undefined, task: TaskOptions): Promise<Rewording[]> {
    return runSliced(this.#corpus.fit(this.#store), task);
  }

  search({ text, limit }: { text: string; limit: number }): Hit[] {
    const { index, vocabulary } = this.#corpus;
    return index ? search(text, limit, index, vocabulary) : [];
  }

  async compare(
    { pairs, waitsForTopics }: { pairs: CompareInput[]; waitsForTopics: boolean },
    task: TaskOptions,
  ): Promise<Comparison[]> {
    const context = {
      ...(await this.#compareModels.context(waitsForTopics, task)),
      vectors: (await this.#vectors()) ?? REASONS.noVectors,
    };
    return pairs.map((pair) => compareTexts(pair, context));
  }

  /** What a classifier would see of each pair. */
  async signals(pairs: CompareInput[], task: TaskOptions): Promise<Signals[]> {
    const { vocabulary, rarity } = await this.#compareModels.context(false, task);
    return pairs.map((texts) => {
      const pair = new TextPair(texts, { vocabulary, rarity });
      const signals = signalsOf(pair, measureAll(pair));
      return Object.fromEntries(ALL_SIGNALS.map((name) => [name, signals[name]]));
    });
  }

  cutIntoWords(texts: string[]): string[][] {
    return texts.map((text) => wordsOf(text, this.#corpus.vocabulary.segmenter));
  }

  /** Resolves to the number of words that got a vector. */
  async trainVectors(
    job: {
      files: string[];
      segmented: boolean;
      options: Partial<TrainingOptions>;
      output: string;
      fewestWords?: number;
    },
    task: TaskOptions,
  ): Promise<number> {
    const [{ sentencesOf }, { trainVectors }, { saveVectors }] = await Promise.all([
      import('./vectors/sentences'),
      import('./vectors/training'),
      import('./vectors/vector-files'),
    ]);
    const sentences = sentencesOf(
      { ...job, formats: this.#config.formats },
      this.#corpus.vocabulary.segmenter,
      this.#warn,
    );
    const vectors = await trainVectors(sentences, job.options, task, job.fewestWords);
    saveVectors(vectors, job.output);
    return vectors.words.length;
  }

  /** Resolves to the number of words that would be loaded. Rejects if the file is not one of word vectors. */
  async checkVectors(path: string): Promise<number> {
    const { loadVectors } = await import('./vectors/vector-files');
    const vectors = await loadVectors(path, this.#config.maxVectorWords);
    return vectors.words.length;
  }

  async similarWords(word: string): Promise<Synonym[]> {
    return (await this.#vectors())?.findSynonyms(word, SIMILAR_WORDS) ?? [];
  }

  #vectors(): Promise<WordVectors | undefined> {
    return (this.#loadingVectors ??= configuredVectors(this.#config));
  }

  cluster(
    { texts, count, method }: { texts: string[]; count: number; method: TopicMethod },
    task: TaskOptions,
  ): Promise<Cluster[]> {
    return runSliced(clusterTexts(texts, this.#corpus.vocabulary, count, method), task);
  }
}
