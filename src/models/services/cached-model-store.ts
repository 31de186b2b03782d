import * as l10n from '@vscode/l10n';
import { DiskCache } from '../../documents/disk-cache';
import { changedShare, type ModelStore, REFIT_SHARE } from '../../engine/semantic/corpus';
import type { LsaModel } from '../../engine/semantic/lsa';
import { reasonOf } from '../../platform/errors';
import type { LazySegmenter } from '../lazy-segmenter';
import type { ModelSetup } from '../requests';

const MOST_CACHED_MODELS = 20;

interface StoredModel {
  /** These stand for the paragraphs that the model was fitted on. */
  keys: ReadonlySet<number>;
  model: LsaModel;
}

/** Keeps a corpus's model between runs. A fit cannot wait for the disk, so it is read before and written after. */
export class CachedModelStore implements ModelStore {
  readonly #cache = new DiskCache<StoredModel>('models', MOST_CACHED_MODELS);
  readonly #setup: ModelSetup;
  readonly #segmenter: LazySegmenter;
  readonly #warn: (message: string) => void;
  #cached: StoredModel | undefined;
  #unwritten: StoredModel | undefined;

  constructor(setup: ModelSetup, segmenter: LazySegmenter, warn: (message: string) => void) {
    this.#setup = setup;
    this.#segmenter = segmenter;
    this.#warn = warn;
  }

  async readFromDisk(): Promise<void> {
    this.#cached = await this.#cache.get(this.#cacheKey());
  }

  load(keys: ReadonlySet<number>): LsaModel | undefined {
    const cached = this.#cached;
    // A model is large, and one that does not fit the corpus should not stay in memory.
    this.#cached = undefined;
    if (!cached) return undefined;
    const allowedChange = this.#setup.acceptsNearModel ? REFIT_SHARE : 0;
    return changedShare(keys, cached.keys) <= allowedChange ? cached.model : undefined;
  }

  save(keys: ReadonlySet<number>, model: LsaModel): void {
    this.#unwritten = { keys, model };
  }

  async writeToDisk(): Promise<void> {
    const unwritten = this.#unwritten;
    if (!unwritten) return;
    this.#unwritten = undefined;
    try {
      await this.#cache.set(this.#cacheKey(), unwritten);
    } catch (error) {
      this.#warn(l10n.t('The model was not cached: {0}', reasonOf(error)));
    }
  }

  /** All that a model depends on, besides its paragraphs. */
  #cacheKey(): unknown {
    const { targets, config } = this.#setup;
    return [targets, config.lsaDimensions, config.stopWords, this.#segmenter.name, this.#segmenter.userWords];
  }
}
