/** Prints what a command would change, as a patch for `git apply`. */
import * as l10n from '@vscode/l10n';
import { formatPatch, structuredPatch } from 'diff';
import { type Change, encodeChange } from '../documents/file-changes';
import type { NewFile } from '../documents/new-file';
import { printableLine } from '../engine/text/printable';
import { isWithin, relativePath } from '../platform/paths';
import { counted } from '../reports/numbers';
import { byteDiff, textDiff } from '../reports/unified-diff';
import { rootOfPatch } from '../workspace/patch-root';
import type { Workspace } from '../workspace/workspace';
import { notice } from './terminal';

function creationDiff({ file, text }: NewFile, root: string): string {
  const patch = structuredPatch('/dev/null', `b/${relativePath(root, file)}`, '', text);
  return formatPatch({ ...patch, isGit: true, isCreate: true });
}

export function printPatch(workspace: Workspace, changes: readonly Change<string>[], newFile?: NewFile): void {
  if (changes.length === 0) return;
  const files = [...changes, ...(newFile ? [newFile] : [])].map(({ file }) => file);
  const root = rootOfPatch(files, workspace);
  const creation = newFile ? creationDiff(newFile, root) : '';
  if (process.stdout.isTTY) {
    const diff = creation + textDiff(changes, root);
    process.stdout.write(diff.split(/\r?\n/).map(printableLine).join('\n'));
  } else {
    const encoded = changes.map((change) => encodeChange(change, workspace.fileSystem));
    process.stdout.write(Buffer.concat([Buffer.from(creation), byteDiff(encoded, root)]));
  }
  const edited = counted(changes.length, 'file');
  if (newFile) notice(l10n.t('{0} would be edited, and 1 created. Add --write to do it.', edited));
  else notice(l10n.t('{0} would be edited. Add --write to do it.', edited));
  // Git passes over the files outside the current folder, and says nothing of it.
  if (!files.every((file) => isWithin(workspace.base, file)))
    notice(l10n.t('To apply the diff, run git apply in {0}.', root));
}
