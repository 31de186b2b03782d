import * as l10n from '@vscode/l10n';
import type { Connection } from 'vscode-languageserver';
import { reasonOf } from '../../platform/errors';
import type { HistoryExtent } from '../../workspace/left-behind';
import { readTranslationHistory } from '../../workspace/translations';
import type { Workspace } from '../../workspace/workspace';
import { withProgress } from '../progress';

function noteOn({ shallow }: HistoryExtent): string | undefined {
  const notes = shallow.map(({ folder, commits }) =>
    l10n.t('{0} is a shallow clone. Commits checked: {1}. Run git fetch --unshallow for the rest.', folder, commits),
  );
  return notes.length > 0 ? notes.join('\n') : undefined;
}

/** Reads a root's history in the background. Once the user has cancelled that, it is left alone until a rescan. */
export class HistoryReader {
  /** Why some or all of the history was not checked. */
  note: string | undefined;
  readonly #connection: Connection;
  readonly #workspace: Workspace;
  readonly #onChange: () => void;
  readonly #signal: AbortSignal;
  #lastReading: Promise<void> = Promise.resolve();
  #isWaiting = false;
  #isCancelled = false;

  constructor(connection: Connection, workspace: Workspace, onChange: () => void, signal: AbortSignal) {
    this.#connection = connection;
    this.#workspace = workspace;
    this.#onChange = onChange;
    this.#signal = signal;
  }

  /** Catches up with the last commit, after any reading that is under way. */
  schedule(): void {
    if (this.#isWaiting) return;
    this.#isWaiting = true;
    this.#lastReading = this.#lastReading.then(async () => {
      this.#isWaiting = false;
      if (this.#isCancelled || this.#signal.aborted) return;
      this.note = await this.#read();
      this.#onChange();
    });
  }

  /** Gives the note. */
  async #read(): Promise<string | undefined> {
    try {
      const extent = await withProgress(this.#connection, l10n.t('DupLens: reading the history'), async (task) => {
        const signal = AbortSignal.any([this.#signal, task.signal]);
        await readTranslationHistory(this.#workspace, { signal });
        const leftBehind = await this.#workspace.followEdits();
        return leftBehind.readHistory({ ...task, signal });
      });
      if (extent) return noteOn(extent);
      this.#isCancelled = true;
      return l10n.t('Reading the history was cancelled. Rescan the workspace to start again.');
    } catch (error) {
      return l10n.t('History was not checked. {0}', reasonOf(error));
    }
  }
}
