import type { Place } from '../engine/index/document';
import type { Rewording } from '../engine/index/rewording-provider';
import type { Hit } from '../engine/semantic/search';
import type { TaskOptions } from '../platform/time-slices';
import type { Workspace } from '../workspace/workspace';
import type { Argument, Method, Result } from './messages';
import { ModelCrash, ModelProcess } from './model-process';
import { SentTexts } from './sent-texts';

/** Crashes in a row after which a task fails. */
const MOST_CRASHES = 3;
const SAMPLED_DOCUMENTS = 300;

export interface ModelOptions {
  warn: (message: string) => void;
  /** For an editor, which would rather start at once than fit again for a few changes. */
  acceptsNearModel?: boolean;
  /** Leaves the workspace's index without rewordings. */
  hidesRewordings?: boolean;
  /** Plain texts that belong to the corpus although no document holds them. */
  extraTexts?: readonly string[];
}

export interface PlacedHit extends Omit<Hit, 'id'> {
  places: readonly Place[];
}

/** A process, and what it has been told. */
interface Session {
  process: ModelProcess;
  sentTexts: SentTexts;
  updating: Promise<unknown>;
  fitting: Promise<void> | undefined;
  isFitted: boolean;
  isFitDue: boolean;
}

/** A workspace's word-level model. It lives in a child process, which starts on demand and again after a crash. */
export class ModelClient {
  readonly #workspace: Workspace;
  readonly #options: ModelOptions;
  #session: Session | undefined;
  #avoidJieba = false;
  isDisposed = false;

  constructor(workspace: Workspace, options: ModelOptions) {
    this.#workspace = workspace;
    this.#options = options;
  }

  /** While the workspace is being read: loads jieba on another core, as soon as it is clear that it will be needed. */
  prepare(): void {
    if (this.#session || this.#workspace.index.size > SAMPLED_DOCUMENTS) return;
    if (!this.#workspace.index.documents().some(({ text }) => /\p{sc=Han}/u.test(text))) return;
    // The call that needs the segmenter meets the same failure, and deals with it.
    this.#liveSession()
      .process.call('prepare', undefined)
      .catch(() => undefined);
  }

  /** Whether there is no model yet, or enough has changed for a new one. */
  get isFitDue(): boolean {
    return this.#session?.isFitDue ?? true;
  }

  /** Folds the workspace's changes in, and puts their rewordings in its index. */
  async update(): Promise<void> {
    await this.#attempt((session) => this.#update(session, {}));
  }

  /** Fits the model to the workspace as it now is. Updates go on meanwhile. */
  fit(task: TaskOptions = {}): Promise<void> {
    return this.#attempt((session) => this.#fit(session, task));
  }

  /** The texts most like a plain text, headings and short blocks included. */
  search(text: string, limit: number, task: TaskOptions = {}): Promise<PlacedHit[]> {
    return this.#attempt(async (session) => {
      session.sentTexts.includesShortBlocks = true;
      await this.#ready(session, task);
      const hits = await session.process.call('search', { text, limit });
      return hits
        .map(({ id, ...hit }) => ({ ...hit, places: session.sentTexts.places.get(id) ?? [] }))
        .filter(({ places }) => places.length > 0);
    });
  }

  /** Calls a method of the model process, once the model is fitted and up to date. */
  ask<Name extends Method>(method: Name, argument: Argument<Name>, task: TaskOptions = {}): Promise<Result<Name>> {
    return this.#attempt((session) =>
      this.#ready(session, task).then(() => session.process.call(method, argument, task)),
    );
  }

  /** Calls a method that needs no fitted model. */
  call<Name extends Method>(method: Name, argument: Argument<Name>, task: TaskOptions = {}): Promise<Result<Name>> {
    return this.#attempt((session) => session.process.call(method, argument, task));
  }

  dispose(): void {
    this.isDisposed = true;
    this.#session?.process.stop();
  }

  #ready(session: Session, task: TaskOptions): Promise<unknown> {
    return session.isFitted ? this.#update(session, task) : this.#fit(session, task);
  }

  #update(session: Session, { onProgress }: TaskOptions): Promise<unknown> {
    return (session.updating = session.updating.then(async () => {
      const changes = session.sentTexts.next(this.#workspace.index);
      if (!changes) return;
      const { rewordings, isFitDue } = await session.process.call('update', changes, { onProgress });
      session.isFitDue = isFitDue;
      if (rewordings.length > 0) this.#addRewordings(rewordings, false);
    }));
  }

  async #fit(session: Session, { onProgress, signal }: TaskOptions): Promise<void> {
    await this.#update(session, { onProgress: (done) => onProgress?.(done * 0.4) });
    session.isFitDue = false;
    const isOwn = !session.fitting;
    session.fitting ??= session.process
      .call('fit', undefined, { onProgress: (done) => onProgress?.(0.4 + done * 0.6), signal })
      .then((rewordings) => {
        this.#addRewordings(rewordings, true);
        session.isFitted = true;
      })
      .finally(() => (session.fitting = undefined));
    await session.fitting.catch((error: unknown) => {
      // The caller that began the fit may have cancelled it, and this one still wants it.
      if (isOwn || error instanceof ModelCrash) throw error;
      return this.#fit(session, { onProgress, signal });
    });
  }

  #addRewordings(rewordings: readonly Rewording[], replace: boolean): void {
    if (!this.#options.hidesRewordings) this.#workspace.index.addRewordings(rewordings, replace);
  }

  async #attempt<Value>(task: (session: Session) => Promise<Value>): Promise<Value> {
    for (let crashes = 1; ; crashes++) {
      try {
        return await task(this.#liveSession());
      } catch (error) {
        if (!(error instanceof ModelCrash) || crashes === MOST_CRASHES || this.isDisposed) throw error;
      }
    }
  }

  #liveSession(): Session {
    const crash = this.#session?.process.crash;
    if (this.isDisposed) throw new ModelCrash('closed');
    if (this.#session && !crash) return this.#session;
    const { warn, acceptsNearModel = false } = this.#options;
    if (crash) warn(`${crash.message} Starting it again.`);
    this.#avoidJieba ||= crash?.isNative ?? false;
    const { config, targets } = this.#workspace;
    const process = new ModelProcess({ config, targets, acceptsNearModel, avoidJieba: this.#avoidJieba }, warn);
    return (this.#session = {
      process,
      sentTexts: new SentTexts(this.#options.extraTexts),
      updating: Promise.resolve(),
      fitting: undefined,
      isFitted: false,
      isFitDue: true,
    });
  }
}
