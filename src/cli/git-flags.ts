/** `--changed` and `--history`, which `scan` and `fix` share. */
import * as l10n from '@vscode/l10n';
import type { Workspace } from '../workspace/workspace';
import { withPercentProgress } from './progress';
import { notice } from './terminal';

export interface GitFlags {
  /** A Git reference, or `true` if the flag came without one. */
  changed?: string | true;
  history?: boolean;
}

export async function applyGitFlags(
  workspace: Workspace,
  { changed, history }: GitFlags,
  { isReadOnly }: { isReadOnly: boolean },
): Promise<void> {
  if (changed === undefined && !history) return;
  const { runGitChecks } = await import('../workspace/git-checks');
  const warnings: string[] = [];
  const warn = (message: string): void => {
    warnings.push(message);
  };
  await withPercentProgress(l10n.t('Reading history'), (task) =>
    runGitChecks(workspace, { changed, history, isReadOnly, warn, ...task }),
  );
  for (const warning of warnings) notice(warning);
}
