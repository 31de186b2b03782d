import * as l10n from '@vscode/l10n';
import type { Config } from '../../config/config';
import type { Dense } from '../../engine/math/vectors';
import { InputError, reasonOf } from '../../platform/errors';
import { type TaskOptions, TimeSlices } from '../../platform/time-slices';
import { readySentenceModel } from './model-files';
import type { ReadyModel } from './model-location';
import type { SentenceModel } from './sentence-model';
import { VectorCache } from './vector-cache';

/** After each batch of sentences, the vectors are cached and a cancellation is heeded. */
const BATCH_SIZE = 64;

/** The vectors of sentences. The model is loaded by the first sentence that is not in the cache. */
export class SentenceVectors {
  readonly #files: ReadyModel;
  readonly #cache: VectorCache;
  #loading: Promise<SentenceModel> | undefined;

  constructor(config: Config, warn: (message: string) => void) {
    this.#files = readySentenceModel(config);
    this.#cache = new VectorCache(this.#files.identity, warn);
  }

  /** Each is of length 1. Equal sentences may share one. */
  async of(sentences: readonly string[], { signal, onProgress }: TaskOptions): Promise<Dense[]> {
    const vectors = new Map<string, Dense>();
    const distinct = [...new Set(sentences)];
    const slices = new TimeSlices();
    for (let start = 0; start < distinct.length; start += BATCH_SIZE) {
      if (slices.isSpent) await slices.next();
      signal?.throwIfAborted();
      const batch = distinct.slice(start, start + BATCH_SIZE);
      const cached = this.#cache.get(batch);
      const fresh = await this.#embed(batch.filter((sentence) => !cached.has(sentence)));
      for (const [sentence, vector] of [...cached, ...fresh]) vectors.set(sentence, vector);
      onProgress?.(vectors.size / distinct.length);
    }
    return sentences.flatMap((sentence) => vectors.get(sentence) ?? []);
  }

  async #embed(sentences: string[]): Promise<Map<string, Dense>> {
    if (sentences.length === 0) return new Map();
    try {
      this.#loading ??= import('./sentence-model').then(({ SentenceModel }) => SentenceModel.load(this.#files));
      const model = await this.#loading;
      const vectors = await model.embed(sentences);
      const fresh = new Map(sentences.map((sentence, i) => [sentence, vectors[i]]));
      this.#cache.add(fresh);
      return fresh;
    } catch (error) {
      // The next request loads it again, since the files may have been mended meanwhile.
      this.#loading = undefined;
      throw new InputError(l10n.t('Cannot run the model in {0}: {1}', this.#files.folder, reasonOf(error)));
    }
  }
}
