import * as l10n from '@vscode/l10n';
import type { Workspace } from './workspace';

/** Why a folder has no document to check. Nothing if it has one. */
export function whyNothingIsChecked(workspace: Workspace): string | undefined {
  const { index, config } = workspace;
  if (index.size > 0) return undefined;
  if (workspace.skipped().length > 0) return l10n.t('Every document was skipped.');
  if (config.include.length > 0) {
    return l10n.t(
      'No document matches “include”: {0}. Patterns start from {1}.',
      config.include.join(', '),
      config.folder,
    );
  }
  if (config.exclude.length > 0) {
    return l10n.t('There is no document outside “exclude”: {0}.', config.exclude.join(', '));
  }
  return l10n.t('The folder has no document that DupLens reads, or Git ignores them all.');
}
