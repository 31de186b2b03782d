/** Carries out a fix that the user has chosen: whole, or not at all. */
import * as l10n from '@vscode/l10n';
import type { Preference } from '../../../engine/edits/merge';
import { editsByDocument, type PlannedCopy } from '../../../engine/edits/plan';
import { InputError, reasonOf } from '../../../platform/errors';
import { PREVIEW_FIX_REQUEST } from '../../../protocol/fix-preview';
import { skippedMessage } from '../../../reports/fix-messages';
import type { Context } from '../../context';
import { showWarning } from '../../messages';
import { settleClashes } from './clashes';
import { isCurrent, sendEdits } from './file-edits';
import { fileCheckAt, type Fix } from './fix';
import { type EditedCopy, previewOf } from './preview';
import { offerUndo } from './undo';

/** Its one argument is the id of an offered fix. */
export const FIX_COMMAND = 'duplens.server.fix';

function refuseIfOutdated(context: Context, fix: Fix): void {
  const { source, plan, here } = fix;
  const involved = new Set([source.document, ...plan.copies.map(({ place }) => place.document)]);
  const changed = [...involved].find((document) => !isCurrent(context, fix, document));
  if (changed) {
    throw new InputError(l10n.t('{0} has changed since this fix was offered, so nothing was edited.', changed.path));
  }
  // With the same text, a file may still have been closed or made read-only.
  const checkFile = fileCheckAt(fix, context.documents);
  for (const { place, edits } of plan.copies) {
    const refusal = checkFile(place.document, [...edits.own, ...edits.changed]);
    if (refusal) throw new InputError(skippedMessage({ place, refusal }, here));
  }
}

function reachesBeyondCursor({ here }: Fix, copies: readonly EditedCopy[]): boolean {
  return copies.some(({ place }) => place.document.path !== here.document.path || place.start !== here.start);
}

export async function applyFix(context: Context, fix: Fix | undefined): Promise<void> {
  if (!fix) throw new InputError(l10n.t('The paragraph has changed. Try again.'));
  const { connection, options } = context;
  refuseIfOutdated(context, fix);
  const preferences = await settleClashes(connection, fix);
  if (!preferences) return;
  const preferenceOf = (copy: PlannedCopy): Preference => preferences.get(copy) ?? 'own';
  const copies = fix.plan.copies
    .map((copy) => ({ place: copy.place, edits: copy.edits[preferenceOf(copy)] }))
    .filter(({ edits }) => edits.length > 0);
  if (copies.length === 0) return;

  const needsPreview = reachesBeyondCursor(fix, copies);
  // VS Code's preview starts with every annotated edit unticked, and cuts off long lines, so the extension has its own.
  const hasOwnPreview = needsPreview && options.hasCommands === true;
  if (hasOwnPreview) {
    const isConfirmed = await connection.sendRequest(PREVIEW_FIX_REQUEST, previewOf(fix, copies));
    if (!isConfirmed) return;
  }
  // The user may have gone on typing while a question or the preview was open.
  refuseIfOutdated(context, fix);
  const fileEdits = editsByDocument(fix.plan.copies, preferenceOf);
  const isApplied = await sendEdits(context, fix, fileEdits, needsPreview && !hasOwnPreview);
  if (!isApplied || !needsPreview) return;

  const reasons = fix.plan.skipped.map((copy) => skippedMessage(copy, fix.here));
  if (reasons.length > 0) showWarning(connection, reasons.join(' '));
  offerUndo(context, fix, copies, fileEdits).catch((error: unknown) => {
    showWarning(connection, reasonOf(error));
  });
}
