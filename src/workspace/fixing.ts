/** Plans fixes for a workspace's documents, with regard to the files behind them. */
import { isAbsolute } from 'node:path';
import { canHold, encodingOfFile } from '../documents/read-text';
import type { MergeInput } from '../engine/edits/merge';
import { type EditPlan, type FileCheck, planMerges } from '../engine/edits/plan';
import type { Workspace } from './workspace';

/** Whether a file's edits go to a writer that keeps a legacy encoding, as an editor does only for an open file. */
export type KeepsEncoding = (file: string) => boolean;

export function fileCheckOf(workspace: Workspace, keepsEncoding: KeepsEncoding): FileCheck {
  const { fileSystem } = workspace;
  return (document, edits) => {
    const file = workspace.fileOf(document.path);
    const isSaved = isAbsolute(file) && fileSystem.exists(file);
    if (!isSaved) return undefined;
    if (!fileSystem.isWritable(file)) return { reason: 'readOnly' };
    const newText = edits.map(({ text }) => text).join('');
    if (canHold(file, newText, keepsEncoding(file), fileSystem)) return undefined;
    return { reason: keepsEncoding(file) ? 'encoding' : 'closedFile', quote: encodingOfFile(file, fileSystem) };
  };
}

export function planFix(workspace: Workspace, merges: readonly MergeInput[], keepsEncoding: KeepsEncoding): EditPlan {
  return planMerges(merges, fileCheckOf(workspace, keepsEncoding));
}
