import { type Config, configuredPath } from '../../config/config';
import type { EmbeddedText } from '../../engine/meaning/embedded-text';
import type { OrReason } from '../../engine/scoring/availability';
import { type CompareContext, type CompareInput, compareTexts } from '../../engine/scoring/compare-texts';
import { type Comparison, REASONS, type Sides } from '../../engine/scoring/comparison';
import { measureAll } from '../../engine/scoring/metric-table';
import { Rarity } from '../../engine/scoring/rarity';
import type { Scorer } from '../../engine/scoring/scorer';
import { ALL_SIGNALS, type Signals, signalsOf } from '../../engine/scoring/signals';
import { TextPair } from '../../engine/scoring/text-pair';
import type { Corpus } from '../../engine/semantic/corpus';
import type { EnglishTagger } from '../../engine/tokenizers/parts-of-speech';
import { reasonOf } from '../../platform/errors';
import { runSliced, type TaskOptions } from '../../platform/time-slices';
import type { CompareJob } from '../requests';
import { PerFit } from './per-fit';
import type { SentenceService } from './sentence-service';
import type { TopicService } from './topic-service';
import type { VectorService } from './vector-service';

/** In characters. Longer texts would keep the model busy for minutes. */
const LONGEST_FOR_MODEL = 50_000;

/** Measures pairs of texts against the corpus. What only comparisons need is loaded by the first one. */
export class CompareService {
  readonly #corpus: Corpus;
  readonly #config: Config;
  readonly #topics: TopicService;
  readonly #vectors: VectorService;
  readonly #sentences: SentenceService;
  readonly #rarity: PerFit<Promise<Rarity>>;
  #tagger: EnglishTagger | undefined;

  constructor(
    corpus: Corpus,
    config: Config,
    topics: TopicService,
    vectors: VectorService,
    sentences: SentenceService,
  ) {
    this.#corpus = corpus;
    this.#config = config;
    this.#topics = topics;
    this.#vectors = vectors;
    this.#sentences = sentences;
    this.#rarity = new PerFit(corpus);
  }

  async compare({ pairs, waitsForTopics }: CompareJob, { onProgress, signal }: TaskOptions): Promise<Comparison[]> {
    const context: CompareContext = {
      settings: this.#config,
      vocabulary: this.#corpus.vocabulary,
      semantic: this.#corpus.index,
      rarity: await this.#countRarity(),
      topics: waitsForTopics ? await this.#topics.fitModels(onProgress) : this.#topics.fittedModels(),
      tagger: await this.#loadTagger(),
      scorer: await this.#readScorer(),
      vectors: (await this.#vectors.loadOrWarn()) ?? REASONS.noVectors,
    };
    const comparisons: Comparison[] = [];
    let modelError: string | undefined;
    for (const pair of pairs) {
      let embedded: OrReason<Sides<EmbeddedText>> = REASONS.modelFailed;
      try {
        if (modelError === undefined) embedded = await this.#embed(pair, signal);
      } catch (error) {
        signal?.throwIfAborted();
        modelError = reasonOf(error);
      }
      comparisons.push({ ...compareTexts(pair, { ...context, embedded }), modelError });
    }
    return comparisons;
  }

  /** What a classifier would see of each pair. */
  async signals(pairs: readonly CompareInput[]): Promise<Signals[]> {
    const resources = { vocabulary: this.#corpus.vocabulary, rarity: await this.#countRarity() };
    const signalsOfPairs: Signals[] = [];
    for (const texts of pairs) {
      const pair = new TextPair(texts, resources, await this.#embed(texts));
      const signals = signalsOf(pair, measureAll(pair));
      signalsOfPairs.push(Object.fromEntries(ALL_SIGNALS.map((name) => [name, signals[name]])));
    }
    return signalsOfPairs;
  }

  async #embed(pair: CompareInput, signal?: AbortSignal): Promise<OrReason<Sides<EmbeddedText>>> {
    if (!this.#sentences.isWanted) return REASONS.noModel;
    if (pair.withoutModel) return pair.withoutModel;
    if (Math.max(pair.a.length, pair.b.length) > LONGEST_FOR_MODEL) return REASONS.longForModel;
    const [a, b] = await this.#sentences.embed([pair.a, pair.b], { signal });
    return a && b ? { a, b } : REASONS.empty;
  }

  #countRarity(): Promise<Rarity> {
    return this.#rarity.get(() => {
      const texts = this.#corpus.paragraphs().map(({ text }) => text);
      return runSliced(Rarity.count(texts, this.#corpus.vocabulary));
    });
  }

  async #loadTagger(): Promise<EnglishTagger> {
    const { createTagger } = await import('../english-tagger');
    this.#tagger ??= createTagger();
    return this.#tagger;
  }

  /** The classifier that the config names, if any. */
  async #readScorer(): Promise<Scorer | undefined> {
    const { classifier } = this.#config;
    if (!classifier) return undefined;
    const { readScorer } = await import('../scorer-file');
    return readScorer(configuredPath(this.#config, classifier));
  }
}
