import type { Config } from '../../config/config';
import { MeaningIndex } from '../../engine/meaning/meaning-index';
import { REFIT_SHARE } from '../../engine/semantic/corpus';
import { runSliced, type TaskOptions } from '../../platform/time-slices';
import { plainTextOf } from '../plain-text';
import type { CorpusChanges, MeaningJob, MeaningReport, SourceText } from '../requests';
import type { SentenceService } from './sentence-service';

/** The texts that are embedded for one request. An edit, or a newly opened file, waits for no more than these. */
const BATCH_SIZE = 128;

/** Embeds the paragraphs a batch at a time, and finds those that say the same. One request runs at a time. */
export class MeaningService {
  readonly #sentences: SentenceService;
  readonly #index: MeaningIndex;
  readonly #waiting = new Map<number, SourceText>();
  readonly #unlinked = new Set<number>();
  /** An update may arrive while links are being found, so the index hears of it only with the next request. */
  readonly #removed = new Set<number>();
  /** Set while the links that were last reported are not those of all the texts. */
  #hasProvisionalLinks = false;

  constructor(sentences: SentenceService, { minLength }: Config) {
    this.#sentences = sentences;
    this.#index = new MeaningIndex(minLength);
  }

  update({ added, removed }: CorpusChanges): void {
    if (!this.#sentences.isWanted) return;
    for (const id of removed) {
      const wasWaiting = this.#waiting.delete(id);
      if (!wasWaiting) this.#removed.add(id);
    }
    for (const text of added) if (text.isCompared) this.#waiting.set(text.id, text);
  }

  /** Embeds one batch. It reports links once no text is left, and until then those of the urgent texts. */
  async advance({ urgent, checked }: MeaningJob, task: TaskOptions): Promise<MeaningReport> {
    await this.#embedBatch(urgent, task);
    for (const id of this.#removed) this.#index.delete(id);
    this.#removed.clear();

    const left = this.#waiting.size;
    if (left > 0) {
      if (urgent.length === 0) return { left, rewordings: [], isComplete: false };
      this.#hasProvisionalLinks = true;
      // Laying out at each doubling keeps the work for all the batches linear.
      const steps = this.#index.linksOf(urgent, { laysOut: this.#index.changedShare > 1 / 2 });
      return { left, rewordings: await runSliced(steps, { signal: task.signal }), isComplete: false };
    }

    const isComplete = this.#hasProvisionalLinks || this.#index.changedShare > REFIT_SHARE;
    const ids = checked ?? (isComplete ? this.#index.ids() : [...this.#unlinked]);
    // A cancelled pass must be made again.
    this.#hasProvisionalLinks = isComplete;
    const rewordings = await runSliced(this.#index.linksOf(ids, { laysOut: isComplete }), { signal: task.signal });
    this.#hasProvisionalLinks = false;
    this.#unlinked.clear();
    return { left, rewordings, isComplete };
  }

  async #embedBatch(urgent: readonly number[], { signal }: TaskOptions): Promise<void> {
    const batch = new Set(urgent.flatMap((id) => this.#waiting.get(id) ?? []).slice(0, BATCH_SIZE));
    for (const text of this.#waiting.values()) {
      if (batch.size >= BATCH_SIZE) break;
      batch.add(text);
    }
    const texts = Array.from(batch, (text) => ({ ...text, plain: plainTextOf(text) }));
    const plainTexts = texts.map(({ plain }) => plain);
    const embedded = await this.#sentences.embed(plainTexts, { signal });
    for (const [i, { id, partition, plain }] of texts.entries()) {
      const isStillThere = this.#waiting.delete(id);
      const text = embedded[i];
      if (!isStillThere || !text) continue;
      this.#index.add(id, partition, plain, text);
      this.#unlinked.add(id);
    }
  }
}
