import type { Resources } from '../engine/scoring/analysed-text';
import type { CompareContext } from '../engine/scoring/compare-texts';
import { Rarity } from '../engine/scoring/rarity';
import { LEAST_PARAGRAPHS } from '../engine/semantic/lsa';
import { chooseTopicCount, TopicModel } from '../engine/semantic/topics';
import { part, type Steps } from '../engine/math/steps';
import type { Corpus } from '../engine/semantic/corpus';
import type { EnglishTagger } from '../engine/tokenizers/parts-of-speech';
import { type Config, configuredPath } from '../config/config';
import { runSliced, type TaskOptions } from '../platform/time-slices';

/** What comparisons need besides LSA. Each part is made when it is first asked for, and again after LSA is refitted. */
export class CompareModels {
  readonly #corpus: Corpus;
  readonly #config: Config;
  #tagger: EnglishTagger | undefined;
  #made:
    | {
        index: unknown;
        rarity?: Promise<Rarity>;
        topics?: Promise<Resources['topics']>;
        fittedTopics?: Resources['topics'];
      }
    | undefined;

  constructor(corpus: Corpus, config: Config) {
    this.#corpus = corpus;
    this.#config = config;
  }

  /** Without `waitsForTopics`, the topic models are there only if they have been fitted already. */
  async context(waitsForTopics: boolean, { onProgress }: TaskOptions): Promise<CompareContext> {
    const { index, vocabulary } = this.#corpus;
    if (!this.#made || this.#made.index !== index) this.#made = { index };
    const made = this.#made;
    const rarity = await (made.rarity ??= runSliced(
      Rarity.count(
        this.#corpus.paragraphs().map(({ text }) => text),
        vocabulary,
      ),
    ));
    if (waitsForTopics) made.fittedTopics = await (made.topics ??= runSliced(this.#fitTopics(), { onProgress }));
    const tagger = (this.#tagger ??= (await import('./english-tagger')).createTagger());
    const { classifier } = this.#config;
    const scorer = classifier
      ? (await import('./scorer-file')).readScorer(configuredPath(this.#config, classifier))
      : undefined;
    return { settings: this.#config, vocabulary, tagger, rarity, semantic: index, topics: made.fittedTopics, scorer };
  }

  *#fitTopics(): Steps<Resources['topics']> {
    const rows = this.#corpus.paragraphs().map(({ counts }) => counts);
    if (rows.length < LEAST_PARAGRAPHS) return {};
    const size = this.#config.topics || chooseTopicCount(rows.length);
    return {
      plsa: yield* part(TopicModel.fit(rows, this.#corpus.vocabulary, size, 'plsa'), 0, 0.5),
      lda: yield* part(TopicModel.fit(rows, this.#corpus.vocabulary, size, 'lda'), 0.5, 1),
    };
  }
}
