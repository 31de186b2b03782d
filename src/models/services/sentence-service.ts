import { type Config, configuredPath } from '../../config/config';
import type { Dense } from '../../engine/math/vectors';
import { type EmbeddedText, embeddedTextOf } from '../../engine/meaning/embedded-text';
import { sentencesIn } from '../../engine/meaning/sentences';
import type { TaskOptions } from '../../platform/time-slices';
import type { SentenceModel } from '../sentence/sentence-model';

/** Gives texts their vectors. The model is loaded by the first sentence that needs it. */
export class SentenceService {
  readonly #config: Config;
  readonly #vectors = new Map<string, Dense>();
  #model: Promise<SentenceModel> | undefined;

  constructor(config: Config) {
    this.#config = config;
  }

  /** Whether the user has asked for the model. */
  get isWanted(): boolean {
    return this.#config.meaning;
  }

  /** Takes plain texts. One that has no word gets nothing. */
  async embed(texts: readonly string[], task: TaskOptions = {}): Promise<(EmbeddedText | undefined)[]> {
    const embedded: (EmbeddedText | undefined)[] = [];
    for (const text of texts) {
      task.signal?.throwIfAborted();
      const sentences = sentencesIn(text);
      const vectors = await Promise.all(sentences.map(({ start, end }) => this.#vectorOf(text.slice(start, end))));
      embedded.push(embeddedTextOf(sentences.map((sentence, i) => ({ ...sentence, vector: vectors[i] }))));
      task.onProgress?.(embedded.length / texts.length);
    }
    return embedded;
  }

  async #vectorOf(sentence: string): Promise<Dense> {
    this.#model ??= import('../sentence/sentence-model').then(({ SentenceModel }) =>
      SentenceModel.load(configuredPath(this.#config, this.#config.model)),
    );
    const vector = this.#vectors.get(sentence) ?? (await (await this.#model).embed(sentence));
    this.#vectors.set(sentence, vector);
    return vector;
  }
}
