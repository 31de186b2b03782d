import { conflictOf, type Finding, isDuplicated } from '../engine/findings/finding';
import type { Paragraph } from '../engine/index/document';
import { lackedEditsOf } from '../engine/sync/left-behind-copies';
import type { Status } from '../protocol/messages';
import { distinctConflicts } from '../reports/distinct-conflicts';
import { whyNothingIsChecked } from '../workspace/nothing-checked';
import type { Workspace } from '../workspace/workspace';
import { hasConflictOfItsOwn } from './competing-findings';
import type { Root } from './roots/root';

/** Adds up the status, a document at a time and then a root at a time. */
export class StatusCounter {
  readonly #counts = {
    files: 0,
    duplicated: 0,
    reworded: 0,
    translated: 0,
    conflicts: 0,
    outOfSync: 0,
    leftBehind: 0,
    skipped: 0,
  };
  readonly #groups = new Set<unknown>();
  /** The findings that `addRoot` has to look at again. */
  readonly #kept = new Map<Workspace, { conflicting: Finding[]; duplicated: Paragraph[] }>();
  #error: string | undefined;
  #historyNote: string | undefined;
  #whyEmpty: string | undefined;

  get status(): Status {
    return {
      ...this.#counts,
      groups: this.#groups.size,
      error: this.#error,
      historyNote: this.#historyNote,
      whyEmpty: this.#counts.files === 0 ? this.#whyEmpty : undefined,
    };
  }

  addDocument(workspace: Workspace, findings: readonly Finding[]): void {
    this.#counts.files++;
    const kept = this.#kept.get(workspace) ?? { conflicting: [], duplicated: [] };
    this.#kept.set(workspace, kept);
    for (const finding of findings) {
      if (conflictOf(finding)) kept.conflicting.push(finding);
      if (!isDuplicated(finding)) continue;
      const { kind } = finding.matches[0];
      if (kind === 'reworded' || kind === 'translated') {
        this.#counts[kind]++;
      } else {
        this.#counts.duplicated++;
        kept.duplicated.push(finding.paragraph);
      }
    }
  }

  /** Counts what belongs to a root as a whole, once its documents have been added. It pauses between steps. */
  *addRoot({ workspace, folder, error, historyNote }: Root): Generator {
    this.#error ??= error;
    this.#historyNote ??= historyNote;
    if (!workspace) return;
    if (folder) this.#whyEmpty ??= whyNothingIsChecked(workspace);
    const { conflicting = [], duplicated = [] } = this.#kept.get(workspace) ?? {};
    // One group may take in thousands of texts, so groups wait until all of those have been linked.
    for (const paragraph of duplicated) {
      this.#groups.add(workspace.view.groupOf(paragraph));
      yield;
    }
    const copies = workspace.outOfSync();
    const unexplained: Finding[] = [];
    for (const finding of conflicting) {
      if (hasConflictOfItsOwn(finding, copies)) unexplained.push(finding);
      yield;
    }
    this.#counts.conflicts += distinctConflicts(workspace, unexplained).length;
    this.#counts.outOfSync += copies.filter(({ leftBehind }) => !leftBehind).length;
    this.#counts.leftBehind += lackedEditsOf(copies).length;
    this.#counts.skipped += workspace.skipped().length;
  }
}
