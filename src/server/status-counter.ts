import { conflictOf, type Finding, isDuplicated } from '../engine/findings/finding';
import { lackedEditsOf } from '../engine/sync/left-behind-copies';
import type { Status } from '../protocol/messages';
import type { Workspace } from '../workspace/workspace';
import { hasConflictOfItsOwn } from './competing-findings';
import type { Root } from './roots/root';

/** Adds up the status, a root and a document at a time. */
export class StatusCounter {
  readonly #counts = { files: 0, duplicated: 0, outOfSync: 0, leftBehind: 0, skipped: 0 };
  readonly #groups = new Set<unknown>();
  readonly #conflictingGroups = new Set<unknown>();
  #error: string | undefined;
  #historyNote: string | undefined;

  get status(): Status {
    return {
      ...this.#counts,
      groups: this.#groups.size,
      conflicts: this.#conflictingGroups.size,
      error: this.#error,
      historyNote: this.#historyNote,
    };
  }

  /** Counts what belongs to a root as a whole. */
  addRoot({ workspace, error, historyNote }: Root): void {
    this.#error ??= error;
    this.#historyNote ??= historyNote;
    if (!workspace) return;
    const copies = workspace.outOfSync();
    this.#counts.outOfSync += copies.filter(({ leftBehind }) => !leftBehind).length;
    this.#counts.leftBehind += lackedEditsOf(copies).length;
    this.#counts.skipped += workspace.skipped().length;
  }

  addDocument(workspace: Workspace, findings: readonly Finding[]): void {
    this.#counts.files++;
    for (const finding of findings) {
      const { paragraph, matches } = finding;
      const conflicts = conflictOf(finding) && hasConflictOfItsOwn(finding, workspace.outOfSync());
      if (conflicts) this.#conflictingGroups.add(workspace.view.groupOf(paragraph));
      if (matches[0].kind === 'reworded' || !isDuplicated(finding)) continue;
      this.#counts.duplicated++;
      this.#groups.add(workspace.view.groupOf(paragraph));
    }
  }
}
