import * as l10n from '@vscode/l10n';
import { type CodeAction, type CodeActionContext, CodeActionKind, CodeActionTriggerKind } from 'vscode-languageserver';
import { editsByDocument } from '../../engine/edits/plan';
import { isOnlyInOtherWords, leadingMatch } from '../../engine/findings/finding';
import type { Place } from '../../engine/index/document';
import {
  ACCEPT_COMMAND,
  ACCEPT_DIFFERENCE_COMMAND,
  COMPARE_PLACES_COMMAND,
  DIFF_PLACES_COMMAND,
  PEEK_COPIES_COMMAND,
} from '../../protocol/commands';
import { labelOf } from '../../reports/messages';
import { appliesEdits, takesCodeActions } from '../abilities';
import type { Context } from '../context';
import { type Underlined, underlinedInSelection } from '../look-up';
import type { Root } from '../roots/root';
import { FIX_COMMAND } from './fixes/apply-fix';
import { extractActions } from './fixes/extract';
import { workspaceEditOf } from './fixes/file-edits';
import { reasonsOf } from './fixes/fix';
import { type OfferedFix, OfferedFixes } from './fixes/offered-fixes';
import { ignoreActions } from './ignoring/ignore-actions';
import { quickEdit, quickFix } from './quick-fix';

/** No question can be asked on the way, so each copy keeps its own words where they clash. */
function editActions(context: Context, fix: OfferedFix): CodeAction[] {
  const copies = fix.plan.copies
    .map(({ place, edits }) => ({ place, edits: edits.own }))
    .filter(({ edits }) => edits.length > 0);
  if (copies.length === 0) return [];
  return [quickEdit(fix.title, workspaceEditOf(context, fix, editsByDocument(copies), true))];
}

function fixActions(context: Context, fix: OfferedFix): CodeAction[] {
  const { client, options } = context;
  const { id, title, plan, here } = fix;
  if (plan.copies.length > 0 && !appliesEdits(client)) return editActions(context, fix);
  if (plan.copies.length > 0) return [quickFix(title, FIX_COMMAND, id)];
  // VS Code leaves disabled actions out of its menu of quick fixes. That Word and PDF are read-only needs no telling.
  const puzzling = plan.skipped.find(({ refusal }) => refusal.reason !== 'extracted');
  if (options.hasCommands && puzzling) {
    return [quickFix(l10n.t('Show why {0} cannot be edited', labelOf(puzzling.place, here)), FIX_COMMAND, id)];
  }
  if (!client.textDocument?.codeAction?.disabledSupport) return [];
  return [{ title, kind: CodeActionKind.QuickFix, disabled: { reason: reasonsOf(fix) } }];
}

function acceptActions({ root, workspace, finding, outOfSyncCopy }: Underlined): CodeAction[] {
  if (!root.folder) return [];
  if (outOfSyncCopy) {
    const location = root.checkableLocationOf(outOfSyncCopy.place);
    if (outOfSyncCopy.leftBehind)
      return [quickFix(l10n.t('This difference is meant'), ACCEPT_DIFFERENCE_COMMAND, location)];
    return [quickFix(l10n.t('Accept the copies as they are now'), ACCEPT_COMMAND, location)];
  }
  if (!finding) return [];
  const location = root.checkableLocationOf(finding.paragraph);
  const accept = quickFix(l10n.t('Accept these copies'), ACCEPT_COMMAND, location);
  if (isOnlyInOtherWords(finding)) return [accept];
  if (workspace.view.holdsTranslation([finding.paragraph, leadingMatch(finding).paragraph])) return [accept];
  return [accept, quickFix(l10n.t('Accept these copies, and keep them in sync'), ACCEPT_COMMAND, location, true)];
}

function actionsForPair(root: Root, here: Place, other: Place): CodeAction[] {
  const label = labelOf(other, here);
  const pair = [root.locationOf(here), root.locationOf(other)];
  return [
    quickFix(l10n.t('Compare with {0} in the panel', label), COMPARE_PLACES_COMMAND, ...pair),
    quickFix(l10n.t('Compare with {0} in the diff editor', label), DIFF_PLACES_COMMAND, ...pair),
    quickFix(l10n.t('Peek all copies'), PEEK_COPIES_COMMAND),
  ];
}

/** These open views that only the extension has. */
function viewActions({ root, finding, outOfSyncCopy }: Underlined): CodeAction[] {
  if (outOfSyncCopy) {
    const other = outOfSyncCopy.others.at(0);
    return other ? actionsForPair(root, outOfSyncCopy.place, other) : [];
  }
  return finding ? actionsForPair(root, finding.paragraph, leadingMatch(finding).paragraph) : [];
}

/** These read a site's config and look for sections, which is too much for each move of the cursor. */
function refactorings(context: Context, underlined: Underlined, request: CodeActionContext): CodeAction[] {
  const { root, workspace, finding } = underlined;
  const isWanted = request.only?.some((kind) => CodeActionKind.RefactorExtract.startsWith(kind)) ?? true;
  if (!finding || !isWanted || request.triggerKind === CodeActionTriggerKind.Automatic) return [];
  return extractActions(context, { root, workspace, here: finding.paragraph });
}

export function addCodeActions(context: Context): void {
  const fixes = OfferedFixes.of(context);
  context.connection.onCodeAction(({ textDocument: { uri }, range, context: request }) => {
    const underlined = underlinedInSelection(context, { uri, range });
    if (!underlined) return [];
    const actions = [
      ...fixes.offer(underlined).flatMap((fix) => fixActions(context, fix)),
      ...refactorings(context, underlined, request),
      ...acceptActions(underlined),
      ...ignoreActions(context, underlined),
      ...(context.options.hasCommands ? viewActions(underlined) : []),
    ];
    return takesCodeActions(context.client) ? actions : actions.flatMap(({ command }) => command ?? []);
  });
}
