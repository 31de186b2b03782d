/** The quick fixes that quiet a finding, and the commands behind them. */
import { posix } from 'node:path';
import * as l10n from '@vscode/l10n';
import type { CodeAction, Location } from 'vscode-languageserver';
import { IGNORE_PARAGRAPH_COMMAND, IGNORE_PATHS_COMMAND } from '../../../protocol/ignoring';
import { appliesEdits } from '../../abilities';
import type { Context } from '../../context';
import type { Underlined } from '../../look-up';
import { quickEdit, quickFix } from '../quick-fix';
import { commentEditFor, ignoreParagraph } from './ignore-paragraph';
import { canBeExcluded, ignorePaths } from './ignore-paths';

export const IGNORE_COMMANDS: Record<string, (context: Context, args: unknown[]) => Promise<void>> = {
  [IGNORE_PARAGRAPH_COMMAND]: (context, [location]) => ignoreParagraph(context, location as Location),
  [IGNORE_PATHS_COMMAND]: (context, uris) => ignorePaths(context, uris.map(String)),
};

export function ignoreActions(context: Context, underlined: Underlined): CodeAction[] {
  const { root, workspace, finding, outOfSyncCopy } = underlined;
  const place = (outOfSyncCopy ?? finding)?.place;
  if (!place) return [];
  const actions: CodeAction[] = [];
  const edit = commentEditFor(context, underlined);
  if (edit) {
    const title = l10n.t('Ignore this paragraph');
    const byCommand = quickFix(title, IGNORE_PARAGRAPH_COMMAND, root.locationOf(place));
    actions.push(appliesEdits(context.client) ? byCommand : quickEdit(title, edit));
  }

  const { path } = place.document;
  const file = workspace.fileOf(path);
  if (!root.holds(file) || !canBeExcluded(workspace, file)) return actions;
  actions.push(quickFix(l10n.t('Ignore this file'), IGNORE_PATHS_COMMAND, root.uriOf(path)));
  const folder = posix.dirname(path);
  if (folder !== '.') {
    actions.push(quickFix(l10n.t('Ignore the folder {0}', folder), IGNORE_PATHS_COMMAND, root.uriOf(folder)));
  }
  return actions;
}
