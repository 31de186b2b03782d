import { type Change, encodeLike } from '../../documents/file-changes';
import { encodingOf } from '../../documents/read-text';
import type { MergeInput, Preference } from '../../engine/edits/merge';
import {
  type EditedCopy,
  editsByDocument,
  type FileCheck,
  planMerges,
  type SkippedCopy,
} from '../../engine/edits/plan';
import { applyEdits } from '../../engine/edits/text-edit';
import { comparePaths, type Document } from '../../engine/index/document';
import { fileCheckOf } from '../fixing';
import type { Workspace } from '../workspace';
import { BlockSet } from './block-set';

export interface ChosenMerge {
  input: MergeInput;
  preference: Preference;
}

export interface RoundResult {
  hasEdited: boolean;
  skipped: SkippedCopy[];
}

function byteCheckOf(workspace: Workspace): FileCheck {
  const checkFile = fileCheckOf(workspace, () => true);
  return (document, edits) => {
    const refusal = checkFile(document, edits);
    if (refusal) return refusal;
    const bytes = workspace.fileSystem.readFile(workspace.fileOf(document.path));
    const encoding = encodingOf(bytes, workspace.config.encoding);
    return encodeLike(bytes, document.text, encoding) ? undefined : { reason: 'encoding', quote: encoding };
  };
}

/** Fixes that are made to a workspace's drafts, round after round, and to no file. */
export class DraftedEdits {
  readonly #changesByFile = new Map<string, Change<string>>();

  constructor(readonly workspace: Workspace) {}

  /** In the order of the paths. */
  get changes(): Change<string>[] {
    const changes = [...this.#changesByFile.values()].filter(({ before, after }) => before !== after);
    return changes.sort((a, b) => comparePaths(a.file, b.file));
  }

  /** Gives each copy the first of its merges that changes it. The others are out of date once that is made. */
  makeRound(merges: readonly ChosenMerge[]): RoundResult {
    const checkFile = byteCheckOf(this.workspace);
    const edited = new BlockSet();
    const planned: EditedCopy[] = [];
    const skipped: SkippedCopy[] = [];
    for (const { input, preference } of merges) {
      if (edited.has(input.stale)) continue;
      const plan = planMerges([input], checkFile);
      skipped.push(...plan.skipped);
      const copy = plan.copies.find(({ edits }) => edits[preference].length > 0);
      if (!copy) continue;
      planned.push({ place: copy.place, edits: copy.edits[preference] });
      edited.add(input.stale);
    }
    for (const [document, edits] of editsByDocument(planned)) {
      this.#draft(document, applyEdits(document.text, edits));
    }
    return { hasEdited: planned.length > 0, skipped };
  }

  /** Has the workspace read the edited files from the disk again. */
  dropDrafts(): void {
    for (const file of this.#changesByFile.keys()) this.workspace.setDraft(file, undefined);
  }

  #draft(document: Document, text: string): void {
    const file = this.workspace.fileOf(document.path);
    const before = this.#changesByFile.get(file)?.before ?? document.text;
    this.#changesByFile.set(file, { file, before, after: text });
    this.workspace.setDraft(file, { text, format: undefined, standalone: false });
  }
}
