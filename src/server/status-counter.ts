import type { Finding } from '../engine/findings/finding';
import type { Status } from '../protocol/messages';
import type { Workspace } from '../workspace/workspace';
import type { Root } from './roots/root';

/** Adds up the status, a root and a document at a time. */
export class StatusCounter {
  readonly #counts = { files: 0, duplicated: 0, outOfSync: 0, skipped: 0 };
  readonly #groups = new Set<unknown>();
  #error: string | undefined;

  get status(): Status {
    return { ...this.#counts, groups: this.#groups.size, error: this.#error };
  }

  /** Counts what belongs to a root as a whole. */
  addRoot({ workspace, error }: Root): void {
    this.#error ??= error;
    if (!workspace) return;
    this.#counts.outOfSync += workspace.outOfSync().length;
    this.#counts.skipped += workspace.skipped().length;
  }

  addDocument(workspace: Workspace, findings: readonly Finding[]): void {
    this.#counts.files++;
    for (const { paragraph, matches } of findings) {
      if (matches[0].kind === 'reworded') continue;
      this.#counts.duplicated++;
      this.#groups.add(workspace.view.groupOf(paragraph));
    }
  }
}
