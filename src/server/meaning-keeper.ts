import * as l10n from '@vscode/l10n';
import type { Connection } from 'vscode-languageserver';
import type { ModelClient } from '../models/model-client';
import { getSentenceModel } from '../models/sentence/model-files';
import { reasonOf } from '../platform/errors';
import type { TaskOptions } from '../platform/time-slices';
import type { Workspace } from '../workspace/workspace';
import { warnWithButton } from './messages';
import type { OpenDocuments } from './open-documents';
import { withProgress } from './progress';

export interface MeaningListener {
  /** The index has got links. */
  onFound(): void;
  /** The user wants a search that has stopped to start again. */
  onRetry(): void;
}

/** Keeps the sentence model's links up to date. A search that fails or is cancelled waits for the user. */
export class MeaningKeeper {
  readonly #connection: Connection;
  readonly #documents: OpenDocuments;
  readonly #listener: MeaningListener;
  /** A search is `outdated` if the documents have changed while it runs. */
  readonly #states = new WeakMap<ModelClient, 'running' | 'outdated' | 'stopped'>();
  /** Those for which the sentence model's files have been checked. */
  readonly #checked = new WeakSet<ModelClient>();

  constructor(connection: Connection, documents: OpenDocuments, listener: MeaningListener) {
    this.#connection = connection;
    this.#documents = documents;
    this.#listener = listener;
  }

  async catchUp(workspace: Workspace, model: ModelClient): Promise<void> {
    const state = this.#states.get(model);
    if (state === 'running') this.#states.set(model, 'outdated');
    if (state !== undefined) return;
    this.#states.set(model, 'running');
    try {
      const title = l10n.t('DupLens: looking for paraphrases and translations');
      const outcome = await withProgress(this.#connection, title, (task) => this.#search(workspace, model, task));
      if (outcome === null) this.#stop(model, l10n.t('The search was cancelled.'));
    } catch (error) {
      this.#stop(model, reasonOf(error));
    }
  }

  async #search(workspace: Workspace, model: ModelClient, task: TaskOptions): Promise<void> {
    if (!this.#checked.has(model)) await getSentenceModel(workspace.config, { signal: task.signal });
    this.#checked.add(model);
    // A file that is opened meanwhile goes first too, so the list is made anew for each reading.
    const first = { [Symbol.iterator]: () => this.#openPaths(workspace) };
    const onFound = this.#listener.onFound.bind(this.#listener);
    do {
      this.#states.set(model, 'running');
      await model.findMeanings({ ...task, first, onFound });
    } while (this.#states.get(model) === 'outdated');
    this.#states.delete(model);
  }

  *#openPaths(workspace: Workspace): Generator<string> {
    for (const { root, file } of this.#documents.all()) {
      if (root.workspace === workspace) yield workspace.pathOf(file);
    }
  }

  #stop(model: ModelClient, reason: string): void {
    this.#states.set(model, 'stopped');
    if (model.isDisposed) return;
    const message = l10n.t('DupLens is not checking for paraphrases and translations: {0}', reason);
    this.#connection.console.error(message);
    warnWithButton(this.#connection, message, l10n.t('Try Again'), this.#listener.onRetry.bind(this.#listener));
  }
}
