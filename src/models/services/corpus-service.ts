import type { Rewording } from '../../engine/index/rewording-provider';
import { forEachStep } from '../../engine/math/steps';
import type { Corpus } from '../../engine/semantic/corpus';
import { runSliced, type TaskOptions } from '../../platform/time-slices';
import { plainTextOf } from '../plain-text';
import type { CorpusChanges, CorpusReport, FitJob, SourceText } from '../requests';
import type { CachedModelStore } from './cached-model-store';

/** Takes in the workspace's texts, fits the model to them, and finds their rewordings. */
export class CorpusService {
  readonly #corpus: Corpus;
  readonly #store: CachedModelStore | undefined;

  constructor(corpus: Corpus, store: CachedModelStore | undefined) {
    this.#corpus = corpus;
    this.#store = store;
  }

  async update({ added, removed }: CorpusChanges, task: TaskOptions): Promise<CorpusReport> {
    for (const id of removed) this.#corpus.delete(id);
    const rewordings: Rewording[] = [];
    const add = (text: SourceText): void => {
      const found = this.#corpus.add(text.id, plainTextOf(text), text.isCompared);
      rewordings.push(...found);
    };
    await runSliced(forEachStep(added, add), task);
    return { rewordings, isFitDue: this.#corpus.isFitDue };
  }

  async fit({ checked }: FitJob, task: TaskOptions): Promise<CorpusReport> {
    await this.#store?.readFromDisk();
    const rewordings = await runSliced(this.#corpus.fit({ store: this.#store, checked }), task);
    return { rewordings, isFitDue: this.#corpus.isFitDue };
  }

  rewordingsOf(ids: readonly number[]): Rewording[] {
    return this.#corpus.rewordingsOf(ids);
  }

  async cacheModel(): Promise<void> {
    await this.#store?.writeToDisk();
  }
}
