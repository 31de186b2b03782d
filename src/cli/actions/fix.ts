import { resolve } from 'node:path';
import * as l10n from '@vscode/l10n';
import { encodeChange, writeAllOrNone } from '../../documents/file-changes';
import type { Preference } from '../../engine/edits/merge';
import { blocksOf } from '../../engine/edits/target';
import { printableLine } from '../../engine/text/printable';
import { InputError } from '../../platform/errors';
import { realPath } from '../../platform/paths';
import { labelOf } from '../../reports/messages';
import { leftOverNotices } from '../../reports/text/fix-lines';
import { BlockSet } from '../../workspace/carrying/block-set';
import { DraftedEdits } from '../../workspace/carrying/drafted-edits';
import { fixOfGroup } from '../../workspace/carrying/group-fixes';
import { carryEdits, type LeftOver } from '../../workspace/carrying/syncing';
import { groupsNamed } from '../../workspace/named-groups';
import type { Workspace } from '../../workspace/workspace';
import { ExitCode } from '../exit-code';
import type { WorkspaceFlags } from '../flags';
import { applyGitFlags, type GitFlags } from '../git-flags';
import { openWithFlags } from '../opening';
import { printPatch } from '../patch';
import { notice, noticeSkipped, print } from '../terminal';

export interface FixFlags extends WorkspaceFlags, GitFlags {
  group?: string[];
  from?: string;
  prefer?: Preference;
  write?: boolean;
}

const POSITION = /(?::(?<cell>\d+))?:(?<line>\d+)$/;

async function open(paths: string[], flags: FixFlags): Promise<Workspace> {
  const workspace = await openWithFlags(paths, flags);
  await workspace.loadBaseline();
  await applyGitFlags(workspace, flags, { isReadOnly: false });
  return workspace;
}

/** The blocks of `PATH`, or the one at `PATH:LINE`, which in a notebook is `PATH:CELL:LINE`. */
function blocksNamed(name: string, workspace: Workspace): BlockSet {
  const { cell, line: lineNumber } = (POSITION.exec(name)?.groups ?? {}) as Partial<Record<string, string>>;
  const path = workspace.pathOf(realPath(resolve(name.replace(POSITION, ''))));
  const document = workspace.index.documents().find((each) => each.path === path);
  if (!document) throw new InputError(l10n.t('--from names {0}, which is not among the scanned files.', path));
  const places = blocksOf(document).map(({ start, end }) => ({ document, start, end }));
  if (lineNumber === undefined) return new BlockSet(places);

  const line = Number(lineNumber);
  const inCell = places.filter(({ start }) => cell === undefined || document.positionAt(start).cell === Number(cell));
  const onLine = inCell.filter(
    ({ start, end }) => document.positionAt(start).line <= line && line <= document.positionAt(end).line,
  );
  if (onLine.length === 0)
    throw new InputError(l10n.t('--from names line {0} of {1}, which has no prose.', line, path));
  return new BlockSet(onLine);
}

function draftFixes(drafts: DraftedEdits, { group: ids, from, prefer }: FixFlags): LeftOver {
  const { workspace } = drafts;
  const sources = from === undefined ? undefined : blocksNamed(from, workspace);
  if (!ids) return carryEdits(drafts, { prefer, sources });

  const fixes = groupsNamed(workspace, ids).map((group) => fixOfGroup(group, workspace, sources));
  for (const paragraph of fixes.flatMap(({ passedOver }) => passedOver)) {
    notice(
      l10n.t(
        '{0} is left alone: it is not a copy of the whole, or not kept in sync with the others.',
        labelOf(paragraph),
      ),
    );
  }
  const wanted = new BlockSet(fixes.flatMap(({ synced }) => synced));
  const merges = fixes.flatMap((each) => each.merges);
  const { skipped } = drafts.makeRound(merges.map((input) => ({ input, preference: 'changed' })));
  const left = carryEdits(drafts, { wanted, prefer, sources });
  return { ...left, skipped: [...skipped, ...left.skipped] };
}

async function write(drafts: DraftedEdits): Promise<void> {
  const { workspace, changes } = drafts;
  const encoded = changes.map((change) => encodeChange(change, workspace.fileSystem));
  writeAllOrNone(encoded, workspace.fileSystem);
  for (const { file } of changes) await print(printableLine(l10n.t('Edited {0}', workspace.pathOf(file))));
  drafts.dropDrafts();
  workspace.baseline?.renewAll();
}

function needsUser({ skipped, clashes, outOfSync }: LeftOver): boolean {
  return skipped.length + outOfSync.length > 0 || clashes.some(({ preference }) => preference === undefined);
}

export async function fix(paths: string[], flags: FixFlags): Promise<void> {
  const workspace = await open(paths, flags);
  noticeSkipped(workspace);
  const drafts = new DraftedEdits(workspace);
  const left = draftFixes(drafts, flags);
  const { changes } = drafts;
  if (flags.write) await write(drafts);
  else printPatch(workspace, changes);

  const notices = leftOverNotices(left);
  for (const message of notices) notice(message);
  if (changes.length + notices.length === 0) notice(l10n.t('No copy lacks an edit.'));
  const hasDiff = !flags.write && changes.length > 0;
  if (hasDiff || needsUser(left)) process.exitCode = ExitCode.Findings;
}
