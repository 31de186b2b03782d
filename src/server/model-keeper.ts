import * as l10n from '@vscode/l10n';
import type { Connection } from 'vscode-languageserver';
import { reasonOf } from '../platform/errors';
import type { ModelClient } from '../models/model-client';
import type { MeaningKeeper } from './meaning-keeper';
import { showWarning } from './messages';
import { withProgress } from './progress';
import type { Root } from './roots/root';
import type { Roots } from './roots/roots';

/** The models wait for a pause in the typing, and come after everything else. */
const PAUSE_MS = 250;
/** After a failure the next change tries again. Each further failure in a row adds this much to the wait. */
const RETRY_STEP_MS = 30_000;

interface Failures {
  count: number;
  retryAt: number;
}

function wantsRewordings({ workspace, settings }: Root): boolean {
  if (!workspace || !settings) return false;
  return settings.reworded && workspace.config.severity.reworded !== 'off';
}

/** Keeps each root's rewordings and translations up to date in the background. Neither model holds the other up. */
export class ModelKeeper {
  readonly #connection: Connection;
  readonly #roots: Roots;
  readonly #meanings: MeaningKeeper;
  readonly #onChange: () => void;
  readonly #failures = new WeakMap<ModelClient, Failures>();
  readonly #fitting = new WeakSet<ModelClient>();
  #timer: NodeJS.Timeout | undefined;

  constructor(connection: Connection, roots: Roots, meanings: MeaningKeeper, onChange: () => void) {
    this.#connection = connection;
    this.#roots = roots;
    this.#meanings = meanings;
    this.#onChange = onChange;
  }

  schedule(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      for (const root of this.#roots.all()) this.#startWork(root);
    }, PAUSE_MS);
  }

  #startWork(root: Root): void {
    const { workspace, model } = root;
    if (!workspace || !model || workspace.index.size === 0) return;
    const retryAt = this.#failures.get(model)?.retryAt ?? 0;
    if (wantsRewordings(root) && Date.now() >= retryAt) void this.#catchUp(model);
    if (workspace.config.meaning) void this.#meanings.catchUp(workspace, model);
  }

  async #catchUp(model: ModelClient): Promise<void> {
    try {
      // An update may itself find that enough has changed for a new fit.
      if (!model.isFitDue) await model.update();
      this.#onChange();
      if (model.isFitDue && !this.#fitting.has(model)) await this.#fit(model);
      if (!model.isFitDue) this.#failures.delete(model);
    } catch (error) {
      this.#noteFailure(model, error);
    }
  }

  async #fit(model: ModelClient): Promise<void> {
    this.#fitting.add(model);
    try {
      await withProgress(this.#connection, l10n.t('DupLens: looking for reworded text'), (task) => model.fit(task));
    } finally {
      this.#fitting.delete(model);
    }
    // The documents may have been edited during the fit.
    await model.update();
    this.#onChange();
  }

  #noteFailure(model: ModelClient, error: unknown): void {
    if (model.isDisposed) return;
    const earlierCount = this.#failures.get(model)?.count ?? 0;
    this.#failures.set(model, { count: earlierCount + 1, retryAt: Date.now() + earlierCount * RETRY_STEP_MS });
    const message = l10n.t('DupLens is not checking for reworded text: {0}', reasonOf(error));
    this.#connection.console.error(message);
    if (earlierCount === 0) showWarning(this.#connection, message);
  }
}
