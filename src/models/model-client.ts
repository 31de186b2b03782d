import * as l10n from '@vscode/l10n';
import type { Config } from '../config/config';
import type { TaskOptions } from '../platform/time-slices';
import { ModelCrash } from './model-crash';
import { ModelProcess } from './model-process';
import { type LinkedTexts, type MeaningTask, ModelSession, type PlacedHit, type SessionOptions } from './model-session';
import type { Argument, Method, Result } from './requests';
import type { SearchTask } from './search-task';

/** Crashes in a row after which a task fails. */
const MOST_CRASHES = 3;
/** If none of this many documents has Chinese in it, `prepare` stops looking. */
const SAMPLED_DOCUMENTS = 300;
const HAN_CHARACTER = /\p{sc=Han}/u;

/** What a model is fitted to. A workspace is one. */
export interface ModelSource extends LinkedTexts {
  readonly config: Config;
  /** The files and folders that the index is read from. */
  readonly targets: readonly string[];
}

export interface ModelOptions extends SessionOptions {
  warn: (message: string) => void;
  /** For an editor, which would rather start at once than fit again for a few changes. */
  acceptsNearModel?: boolean;
}

/** A workspace's word-level model. It lives in a child process, which starts on demand and again after a failure. */
export class ModelClient {
  isDisposed = false;
  readonly #source: ModelSource;
  readonly #options: ModelOptions;
  #session: ModelSession | undefined;
  #avoidJieba = false;

  constructor(source: ModelSource, options: ModelOptions) {
    this.#source = source;
    this.#options = options;
  }

  /** While the workspace is being read: loads jieba on another core, as soon as it is clear that it will be needed. */
  prepare(): void {
    const { index } = this.#source;
    if (this.#session || index.size > SAMPLED_DOCUMENTS) return;
    if (!index.documents().some(({ text }) => HAN_CHARACTER.test(text))) return;
    const { process } = this.#liveSession();
    // The call that needs the segmenter meets the same failure, and deals with it.
    process.call('prepare', undefined).catch(() => undefined);
  }

  /** Whether there is no model yet, or enough has changed for a new one. */
  get isFitDue(): boolean {
    return this.#session?.isFitDue ?? true;
  }

  /** Folds the workspace's changes in, and puts their rewordings in its index. */
  update(): Promise<void> {
    return this.#retryAfterCrashes((session) => session.update());
  }

  /** Fits the model to the workspace as it stands. Updates go on meanwhile. */
  fit(task: TaskOptions = {}): Promise<void> {
    return this.#retryAfterCrashes((session) => session.fit(task));
  }

  /** Puts the rewordings of some documents in the index, even if the others are hidden. */
  findRewordingsIn(paths: readonly string[]): Promise<void> {
    return this.#retryAfterCrashes((session) => session.findRewordingsIn(paths));
  }

  /** Puts the sentence model's links in the workspace's index. The model must have been got. */
  findMeanings(task: MeaningTask = {}): Promise<void> {
    return this.#retryAfterCrashes((session) => session.findMeanings(task));
  }

  /** The texts most like a plain text, headings and short blocks included. */
  search(text: string, limit: number, task: SearchTask = {}): Promise<PlacedHit[]> {
    return this.#retryAfterCrashes((session) => session.search(text, limit, task));
  }

  /** Sends a request to the model process, once the model is fitted and up to date. */
  ask<Name extends Method>(method: Name, argument: Argument<Name>, task: TaskOptions = {}): Promise<Result<Name>> {
    return this.#retryAfterCrashes(async (session) => {
      await session.makeReady(task);
      return session.process.call(method, argument, task);
    });
  }

  /** Sends a request that needs no fitted model. */
  call<Name extends Method>(method: Name, argument: Argument<Name>, task: TaskOptions = {}): Promise<Result<Name>> {
    return this.#retryAfterCrashes((session) => session.process.call(method, argument, task));
  }

  dispose(): void {
    this.isDisposed = true;
    this.#session?.process.stop();
  }

  async #retryAfterCrashes<Value>(task: (session: ModelSession) => Promise<Value>): Promise<Value> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await task(this.#liveSession());
      } catch (error) {
        const mayRetry = error instanceof ModelCrash && attempt < MOST_CRASHES && !this.isDisposed;
        if (!mayRetry) throw error;
      }
    }
  }

  #liveSession(): ModelSession {
    if (this.isDisposed) throw new ModelCrash(l10n.t('The model process has been closed.'));
    if (this.#session && !this.#session.isAbandoned) {
      const { crash } = this.#session.process;
      if (!crash) return this.#session;
      this.#noteCrash(crash);
    }
    this.#session = this.#startSession();
    return this.#session;
  }

  #noteCrash({ message, lastLines, isJiebasFault }: ModelCrash): void {
    const indentedLines = lastLines.map((line) => `  ${line}`);
    this.#options.warn([l10n.t('{0} Starting it again.', message), ...indentedLines].join('\n'));
    if (isJiebasFault) this.#avoidJieba = true;
  }

  #startSession(): ModelSession {
    const { config, targets } = this.#source;
    const { warn, acceptsNearModel = false } = this.#options;
    const process = new ModelProcess({ config, targets, acceptsNearModel, avoidJieba: this.#avoidJieba }, warn);
    return new ModelSession(process, this.#source, this.#options);
  }
}
