/** A workspace in which each party's submission is checked against the others. */
import * as l10n from '@vscode/l10n';
import { type Party, partiesAt, type PartyRules } from './parties';
import type { CheckOptions } from './indexed-folder';
import { Workspace } from './workspace';

/** `paths` are real paths. Nothing is read yet. Any text of one party may stand anywhere in another's. */
export function submissionsWorkspace(
  base: string,
  paths: readonly string[],
  rules: PartyRules,
  check: CheckOptions = {},
): Workspace {
  const parties = partiesAt(paths, rules);
  const roots = parties.map(({ root }) => root);
  const config = { ...rules.config, layout: false, isolated: [] };
  return new Workspace(base, roots, config, [], rules.fileSystem, { ...check, parties });
}

/** What keeps a workspace that has been read from being compared, if fewer than two of its parties have any text. */
export function whyNotComparable(workspace: Workspace): string | undefined {
  const withText = new Set<Party | undefined>();
  for (const { path, layout } of workspace.index.documents()) {
    if (layout.count > 0) withText.add(workspace.partyOf(path));
  }
  return withText.size < 2 ? l10n.t('Fewer than two submissions could be read.') : undefined;
}
