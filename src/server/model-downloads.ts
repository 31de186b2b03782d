import * as l10n from '@vscode/l10n';
import type { Config } from '../config/config';
import { getSentenceModel, USUAL_DOWNLOAD_MEGABYTES } from '../models/sentence/model-files';
import { reasonOf } from '../platform/errors';
import type { Environment } from './environment';
import { showWarning, warnWithButton } from './messages';
import { withProgress } from './progress';
import type { Roots } from './roots/roots';

const MEGABYTE = 1e6;
const TOLERATED_GROWTH = 1.2;

interface Attempt {
  cancellation: AbortController;
  isOver: boolean;
}

/** Gets the sentence models that the roots lack. Each is tried once, and again only when the user asks. */
export class ModelDownloads {
  readonly #environment: Environment;
  readonly #roots: Roots;
  /** By the `model` option. */
  readonly #attempts = new Map<string, Attempt>();

  constructor(environment: Environment, roots: Roots) {
    this.#environment = environment;
    this.#roots = roots;
  }

  /** Starts what has come to be wanted, and stops what has ceased to be. */
  update(): void {
    const wanted = this.#wantedConfigs();
    for (const [model, { cancellation }] of this.#attempts) {
      if (wanted.some((config) => config.model === model)) continue;
      cancellation.abort();
      this.#attempts.delete(model);
    }
    for (const config of wanted) {
      if (!this.#attempts.has(config.model)) void this.#attempt(config);
    }
  }

  /** Lets the next update try again what has failed or was cancelled. */
  forgetFailures(): void {
    for (const [model, { isOver }] of this.#attempts) {
      if (isOver) this.#attempts.delete(model);
    }
  }

  /** Beside a folder, which may name another model, the documents outside it want one only if there are any. */
  #wantedConfigs(): Config[] {
    const roots = this.#roots.all();
    const inUse = roots.filter(
      ({ folder, workspace }) => roots.length === 1 || folder !== undefined || workspace?.index.size,
    );
    return inUse.flatMap((root) => root.configLackingModel ?? []);
  }

  async #attempt(config: Config): Promise<void> {
    const { connection, options } = this.#environment;
    const attempt = { cancellation: new AbortController(), isOver: false };
    this.#attempts.set(config.model, attempt);
    if (options.untrusted) {
      const message = l10n.t(
        'DupLens gets the sentence model for paraphrases and translations only once this workspace is trusted.',
      );
      showWarning(connection, message);
    } else {
      await this.#download(config, attempt.cancellation.signal);
    }
    attempt.isOver = true;
  }

  async #download(config: Config, unwanted: AbortSignal): Promise<void> {
    const title = l10n.t('DupLens: downloading the sentence model');
    try {
      const isDone = await withProgress(this.#environment.connection, title, async ({ signal, onProgress }) => {
        const onSize = this.#warnIfLarger.bind(this);
        await getSentenceModel(config, { signal: AbortSignal.any([signal, unwanted]), onProgress, onSize });
        return true;
      });
      if (isDone) await this.#roots.update();
      else this.#offerToTryAgain(l10n.t('The download was cancelled.'));
    } catch (error) {
      if (!unwanted.aborted) this.#offerToTryAgain(reasonOf(error));
    }
  }

  /** A mirror may have only a larger file than the one whose size was offered. */
  #warnIfLarger(bytes: number): void {
    const megabytes = Math.round(bytes / MEGABYTE);
    if (megabytes <= USUAL_DOWNLOAD_MEGABYTES * TOLERATED_GROWTH) return;
    const message = l10n.t(
      'The sentence model is a download of {0} MB from this server. It can be cancelled in the status bar.',
      megabytes,
    );
    showWarning(this.#environment.connection, message);
  }

  #offerToTryAgain(reason: string): void {
    const { connection } = this.#environment;
    const message = l10n.t('DupLens is not checking for paraphrases and translations: {0}', reason);
    connection.console.error(message);
    warnWithButton(connection, message, l10n.t('Try Again'), () => {
      this.forgetFailures();
      this.update();
    });
  }
}
