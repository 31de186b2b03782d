/** The checks of a single scan that need Git: `--changed` and `--history`. */
import * as l10n from '@vscode/l10n';
import { GitError } from '../git/git';
import type { TaskOptions } from '../platform/time-slices';
import { type Changes, readChanges, readUncommittedTexts } from './changes';
import { loadConclusions, saveConclusions, stateOf } from './history-cache';
import type { HistoryExtent } from './left-behind';
import { readTranslationHistory } from './translations';
import type { Workspace } from './workspace';

export interface GitChecks extends TaskOptions {
  /** A Git reference, or `true` for the last commit. */
  changed?: string | boolean;
  history?: boolean;
  /** Set if no document will change, so that what an earlier scan found can be used as it is. */
  isReadOnly?: boolean;
  warn: (message: string) => void;
}

/** Has only what a change touched reported, with the copies that it left behind. */
export async function reportOnChanges(workspace: Workspace, changes: Changes, warn: GitChecks['warn']): Promise<void> {
  workspace.changes = changes;
  const leftBehind = await workspace.followEdits();
  leftBehind.setEarlierTexts(changes.earlierTexts.changed);

  const { unversioned, ignored, unreadable } = changes.gaps;
  if (unversioned.length > 0) {
    const files = unversioned.length === 1 ? l10n.t('1 file') : l10n.t('{0} files', unversioned.length);
    warn(l10n.t('--changed does not report on {0} outside any Git repository, such as {1}.', files, unversioned[0]));
  }
  if (ignored.length > 0) warn(l10n.t('--changed does not report on files that Git ignores, such as {0}.', ignored[0]));
  for (const path of unreadable)
    warn(l10n.t('All of {0} counts as changed: its earlier text could not be read.', path));
}

function gapsIn({ repositories, shallow }: HistoryExtent): string[] {
  if (repositories === 0) return [l10n.t('History was not checked: the scanned files are in no Git repository.')];
  return shallow.map(({ folder, commits }) => {
    const gap =
      commits === 1
        ? l10n.t('{0} is a shallow clone, so only its last commit was checked.', folder)
        : l10n.t('{0} is a shallow clone, so only its last {1} commits were checked.', folder, commits);
    return l10n.t('{0} Run git fetch --unshallow for the rest.', gap);
  });
}

async function readHistory(workspace: Workspace, checks: GitChecks): Promise<void> {
  const leftBehind = await workspace.followEdits();
  const state = checks.isReadOnly && !workspace.changes ? await stateOf(workspace) : undefined;
  const known = state === undefined ? undefined : await loadConclusions(workspace, state);
  if (known) {
    leftBehind.recall(known);
    return;
  }
  const earlierTexts = workspace.changes?.earlierTexts.changed ?? readUncommittedTexts(workspace);
  const extent = await leftBehind.readHistory(checks, earlierTexts);
  for (const gap of gapsIn(extent)) checks.warn(gap);
  if (state === undefined) return;
  const conclusions = leftBehind.conclusions();
  leftBehind.recall(conclusions);
  await saveConclusions(workspace, state, conclusions);
}

/** If Git cannot tell the history, the rest of the scan goes on without it. */
async function checkHistory(workspace: Workspace, checks: GitChecks): Promise<void> {
  try {
    if (checks.history) await readHistory(workspace, checks);
    await readTranslationHistory(workspace, { signal: checks.signal });
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    checks.warn(l10n.t('History was not checked. {0}', error.message));
  }
}

export async function runGitChecks(workspace: Workspace, checks: GitChecks): Promise<void> {
  const { changed, history } = checks;
  if (changed === true || typeof changed === 'string') {
    const changes = await readChanges(workspace, changed === true ? undefined : changed);
    await reportOnChanges(workspace, changes, checks.warn);
  }
  if (history || workspace.changes) await checkHistory(workspace, checks);
}
