import * as l10n from '@vscode/l10n';
import type { Connection } from 'vscode-languageserver';
import { reasonOf } from '../platform/errors';
import type { ModelClient } from '../models/model-client';
import { showWarning } from './messages';
import { withProgress } from './progress';
import type { Root } from './roots/root';
import type { Roots } from './roots/roots';

/** The models wait for a pause in the typing, and come after everything else. */
const PAUSE_MS = 250;

function wantsRewordings({ workspace, settings }: Root): boolean {
  if (!workspace || !settings) return false;
  return settings.reworded && workspace.config.severity.reworded !== 'off' && workspace.index.size > 0;
}

/** Keeps each root's rewordings up to date in the background. A model that fails is left alone until a rescan. */
export class ModelKeeper {
  readonly #connection: Connection;
  readonly #roots: Roots;
  readonly #onChange: () => void;
  readonly #failed = new WeakSet<ModelClient>();
  readonly #fitting = new WeakSet<ModelClient>();
  #timer: NodeJS.Timeout | undefined;

  constructor(connection: Connection, roots: Roots, onChange: () => void) {
    this.#connection = connection;
    this.#roots = roots;
    this.#onChange = onChange;
  }

  schedule(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      for (const { model } of this.#roots.all().filter(wantsRewordings)) {
        if (model && !this.#failed.has(model)) void this.#catchUp(model);
      }
    }, PAUSE_MS);
  }

  async #catchUp(model: ModelClient): Promise<void> {
    try {
      // An update may itself find that enough has changed for a new fit.
      if (!model.isFitDue) await model.update();
      this.#onChange();
      if (model.isFitDue && !this.#fitting.has(model)) await this.#fit(model);
    } catch (error) {
      this.#giveUp(model, error);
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

  #giveUp(model: ModelClient, error: unknown): void {
    if (model.isDisposed || this.#failed.has(model)) return;
    this.#failed.add(model);
    const message = l10n.t('DupLens is not checking for reworded text: {0}', reasonOf(error));
    this.#connection.console.error(message);
    showWarning(this.#connection, message);
  }
}
