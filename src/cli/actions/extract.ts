import { resolve } from 'node:path';
import * as l10n from '@vscode/l10n';
import { type Change, encodeChange, writeAllOrNone } from '../../documents/file-changes';
import { type NewFile, writeWithNewFile } from '../../documents/new-file';
import { applyEdits } from '../../engine/edits/text-edit';
import { editsOfPages, type Extraction } from '../../engine/extraction/plan';
import type { Duplicates } from '../../engine/extraction/selection';
import { printableLine } from '../../engine/text/printable';
import { InputError } from '../../platform/errors';
import { stayingMessage } from '../../reports/extraction-messages';
import { extractionPlanOf } from '../../workspace/extracting/extracting';
import { fileCheckOf } from '../../workspace/fixing';
import { groupsNamed, sectionsNamed } from '../../workspace/named-groups';
import type { Workspace } from '../../workspace/workspace';
import { ExitCode } from '../exit-code';
import type { WorkspaceFlags } from '../flags';
import { openWithFlags } from '../opening';
import { printPatch } from '../patch';
import { notice, noticeSkipped, print } from '../terminal';

export interface ExtractFlags extends WorkspaceFlags {
  to?: string;
  write?: boolean;
}

function duplicatesNamed(workspace: Workspace, id: string): Duplicates {
  const section = sectionsNamed(workspace, [id]).at(0);
  if (section) return { kind: 'section', places: section.places };
  const [{ paragraphs }] = groupsNamed(workspace, [id]);
  return { kind: 'paragraph', places: paragraphs };
}

function changesOf({ copies }: Extraction, workspace: Workspace): Change<string>[] {
  return Array.from(editsOfPages(copies), ([{ path, text }, edits]) => {
    return { file: workspace.fileOf(path), before: text, after: applyEdits(text, edits) };
  });
}

async function write(changes: Change<string>[], snippet: NewFile | undefined, workspace: Workspace): Promise<void> {
  const encoded = changes.map((change) => encodeChange(change, workspace.fileSystem));
  if (snippet) writeWithNewFile(encoded, snippet);
  else writeAllOrNone(encoded, workspace.fileSystem);
  if (snippet) await print(printableLine(l10n.t('Created {0}', workspace.pathOf(snippet.file))));
  for (const { file } of changes) await print(printableLine(l10n.t('Edited {0}', workspace.pathOf(file))));
}

export async function extract(id: string, paths: string[], flags: ExtractFlags): Promise<void> {
  const workspace = await openWithFlags(paths, flags);
  await workspace.loadBaseline();
  noticeSkipped(workspace);
  const checkFile = fileCheckOf(workspace, () => true);
  const wantedFile = flags.to === undefined ? undefined : resolve(flags.to);
  const { extraction, staying } = extractionPlanOf(workspace, duplicatesNamed(workspace, id), checkFile, wantedFile);
  for (const copy of staying) notice(stayingMessage(copy));
  if (!extraction) throw new InputError(l10n.t('No two copies can move to a snippet, so nothing was changed.'));

  const file = resolve(extraction.file);
  if (wantedFile === undefined) {
    const advice = l10n.t('The usual place for this snippet is --to {0}', workspace.pathOf(file));
    if (flags.write) throw new InputError(l10n.t('--write needs --to, so nothing was changed. {0}', advice));
    notice(advice);
  }
  const changes = changesOf(extraction, workspace);
  const snippet = extraction.text === undefined ? undefined : { file, text: extraction.text };
  if (flags.write) await write(changes, snippet, workspace);
  else printPatch(workspace, changes, snippet);
  if (!flags.write || staying.length > 0) process.exitCode = ExitCode.Findings;
}
