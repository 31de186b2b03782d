import type { DuplicateIndex } from '../engine/index/duplicate-index';
import type { Place } from '../engine/index/document';
import type { Hit } from '../engine/semantic/search';
import type { TaskOptions } from '../platform/time-slices';
import { ModelCrash } from './model-crash';
import type { ModelProcess } from './model-process';
import type { CorpusReport } from './requests';
import type { SearchTask } from './search-task';
import { SentTexts } from './sent-texts';

/** The share of a fit's progress that stands for sending the texts. */
const SENDING_SHARE = 0.4;

export interface SessionOptions {
  /** Leaves the index without rewordings. */
  hidesRewordings?: boolean;
  /** Has the headings and short blocks read from the start, so that the first search does not wait for them. */
  expectsSearch?: boolean;
  /** Plain texts that belong to the corpus although no document holds them. */
  extraTexts?: readonly string[];
}

/** The texts that a model links. A workspace is one. */
export interface LinkedTexts {
  readonly index: DuplicateIndex;
  /** The paths of the documents whose links are wanted, unless all are. */
  readonly checkedPaths?: readonly string[];
}

export interface MeaningTask extends TaskOptions {
  /** The paths of the documents that go first. It is read again for each batch. */
  first?: Iterable<string>;
  /** The paths of the documents whose links are wanted, in place of the `checkedPaths` of the texts. */
  checked?: readonly string[];
  /** Called whenever the index has got links. */
  onFound?: () => void;
}

export interface PlacedHit extends Omit<Hit, 'id'> {
  places: readonly Place[];
}

/** Keeps one model process in step with an index, and the index's rewordings in step with the process. */
export class ModelSession {
  readonly process: ModelProcess;
  /** Whether there is no model yet, or enough has changed for a new one. */
  isFitDue = true;
  /** Set when an update has failed. Which texts the process holds is then unknown, so it is of no further use. */
  isAbandoned = false;
  readonly #texts: LinkedTexts;
  readonly #index: DuplicateIndex;
  readonly #hidesRewordings: boolean;
  readonly #sentTexts: SentTexts;
  #lastUpdate: Promise<void> = Promise.resolve();
  #runningFit: Promise<void> | undefined;
  #lastMeaningStep: Promise<unknown> = Promise.resolve();
  #isFitted = false;

  constructor(process: ModelProcess, texts: LinkedTexts, options: SessionOptions) {
    this.process = process;
    this.#texts = texts;
    this.#index = texts.index;
    this.#hidesRewordings = options.hidesRewordings ?? false;
    this.#sentTexts = new SentTexts(options.extraTexts);
    if (options.expectsSearch) this.#sentTexts.includeShortBlocks();
  }

  /** Sends the index's changes, after any that are on their way. It cannot be cancelled. */
  update(onProgress?: TaskOptions['onProgress']): Promise<void> {
    this.#lastUpdate = this.#lastUpdate.then(() => this.#sendChanges(onProgress));
    return this.#lastUpdate;
  }

  /** Fits the model, or waits for the fit that is running. */
  async fit(task: TaskOptions): Promise<void> {
    const { onProgress, signal } = task;
    await this.update((done) => onProgress?.(done * SENDING_SHARE));
    this.isFitDue = false;
    if (this.#runningFit) {
      await this.#joinFit(this.#runningFit, task);
      return;
    }

    const onFitProgress = (done: number): void => onProgress?.(SENDING_SHARE + done * (1 - SENDING_SHARE));
    this.#runningFit = this.#runFit({ onProgress: onFitProgress, signal }).finally(() => {
      this.#runningFit = undefined;
    });
    await this.#runningFit;
  }

  /** Resolves once there is a fitted model that holds the index's present texts. */
  makeReady(task: TaskOptions): Promise<void> {
    return this.#isFitted ? this.update(task.onProgress) : this.fit(task);
  }

  async findRewordingsIn(paths: readonly string[]): Promise<void> {
    await this.makeReady({});
    const rewordings = await this.process.call('rewordingsOf', this.#serialsIn(paths));
    this.#index.addRewordings(rewordings, false);
  }

  /** Embeds what is new, and links it. Calls that overlap take turns, batch by batch. */
  async findMeanings(task: MeaningTask): Promise<void> {
    let mostLeft = 1;
    for (;;) {
      const step = this.#lastMeaningStep.then(() => this.#advanceMeanings(task));
      this.#lastMeaningStep = step.catch(() => undefined);
      const left = await step;
      if (left === 0) return;
      mostLeft = Math.max(mostLeft, left);
      task.onProgress?.(1 - left / mostLeft);
    }
  }

  async search(text: string, limit: number, task: SearchTask): Promise<PlacedHit[]> {
    this.#sentTexts.includeShortBlocks();
    await this.makeReady(task);
    const hits = await this.process.call('search', { text, limit, vectors: task.vectors }, task);
    return hits
      .map(({ id, ...hit }) => ({ ...hit, places: this.#sentTexts.placesOf(id) }))
      .filter(({ places }) => places.length > 0);
  }

  /** Returns how many texts are left. */
  async #advanceMeanings({ first = [], checked, signal, onFound }: MeaningTask): Promise<number> {
    signal?.throwIfAborted();
    await this.update();
    const job = { urgent: this.#serialsIn(first), checked: this.#checkedSerials(checked) };
    const { left, rewordings, isComplete } = await this.process.call('advanceMeanings', job, { signal });
    if (isComplete || rewordings.length > 0) {
      this.#index.addRewordings(rewordings, isComplete, 'meaning');
      onFound?.();
    }
    return left;
  }

  #checkedSerials(paths = this.#texts.checkedPaths): number[] | undefined {
    return paths && this.#serialsIn(paths);
  }

  #serialsIn(paths: Iterable<string>): number[] {
    const paragraphs = [...paths].flatMap((path) => this.#index.document(path)?.paragraphs ?? []);
    return [...new Set(paragraphs.map(({ distinctText }) => distinctText.serial))];
  }

  async #sendChanges(onProgress: TaskOptions['onProgress']): Promise<void> {
    try {
      for (const { changes, done } of this.#sentTexts.takeChanges(this.#index)) {
        const report = await this.process.call('update', changes);
        this.#apply(report, { isComplete: false });
        onProgress?.(done);
      }
    } catch (error) {
      this.isAbandoned = !(error instanceof ModelCrash);
      this.process.stop();
      throw error;
    }
  }

  async #runFit(task: TaskOptions): Promise<void> {
    const checked = this.#hidesRewordings ? [] : this.#checkedSerials();
    const report = await this.process.call('fit', { checked }, task);
    this.#apply(report, { isComplete: true });
    this.#isFitted = true;
    // A request of its own: if the fit's answer waited for the disk, it could overwrite a later update's rewordings.
    await this.process.call('cacheModel', undefined);
  }

  async #joinFit(runningFit: Promise<void>, task: TaskOptions): Promise<void> {
    try {
      await runningFit;
    } catch (error) {
      if (error instanceof ModelCrash) throw error;
      // The caller that began the fit may have cancelled it, and this one still wants it.
      await this.fit(task);
    }
  }

  /** A complete report replaces the index's rewordings, and any other adds to them. */
  #apply({ rewordings, isFitDue }: CorpusReport, { isComplete }: { isComplete: boolean }): void {
    this.isFitDue = isFitDue;
    if (this.#hidesRewordings) return;
    if (isComplete || rewordings.length > 0) this.#index.addRewordings(rewordings, isComplete);
  }
}
