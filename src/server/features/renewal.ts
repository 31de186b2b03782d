/** Has the baseline follow what is saved. Text that is only in an editor may yet be undone or thrown away. */
import { readNotebook } from '../../documents/read-notebook';
import { readText } from '../../documents/read-text';
import { isClosedToEditors } from '../../engine/formats/format';
import type { Document } from '../../engine/index/document';
import { withUnixLineEnds } from '../../engine/text/line-ends';
import { reasonOf } from '../../platform/errors';
import type { Workspace } from '../../workspace/workspace';
import type { Context } from '../context';
import { showWarning } from '../messages';

function isSaved(document: Document, workspace: Workspace): boolean {
  if (isClosedToEditors(document.format)) return true;
  const file = workspace.fileOf(document.path);
  if (!workspace.fileSystem.exists(file)) return false;
  const savedText = (document.format.hasCells ? readNotebook : readText)(file, workspace.fileSystem);
  // An editor gives all the lines of a file one kind of line end.
  return withUnixLineEnds(savedText) === withUnixLineEnds(document.text);
}

export function addRenewal({ connection, roots, documents, refresh }: Context): void {
  documents.onDidSave((file) => {
    for (const { workspace } of roots.all()) {
      if (!workspace?.baseline) continue;
      const { baseline } = workspace;
      const entriesBefore = baseline.entries;
      try {
        baseline.renewSaved(workspace.pathOf(file), (document) => isSaved(document, workspace));
      } catch (error) {
        showWarning(connection, reasonOf(error));
      }
      if (baseline.entries !== entriesBefore) refresh();
    }
  });
}
