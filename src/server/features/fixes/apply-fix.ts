/** Carries out a fix that the user has chosen: whole, or not at all. */
import * as l10n from '@vscode/l10n';
import { type EditedCopy, editsByDocument } from '../../../engine/edits/plan';
import { InputError, reasonOf } from '../../../platform/errors';
import { PREVIEW_FIX_REQUEST } from '../../../protocol/fix-preview';
import { skippedMessage } from '../../../reports/fix-messages';
import type { Context } from '../../context';
import { showWarning } from '../../messages';
import { settleClashes } from './clashes';
import { isCurrent, sendEdits } from './file-edits';
import { fileCheckAt, type Fix, reasonsOf } from './fix';
import { previewOf } from './preview';
import { offerUndo, outcomeOf } from './undo';

/** Its one argument is the id of an offered fix. */
export const FIX_COMMAND = 'duplens.server.fix';

export function refuseIfOutdated(context: Context, fix: Fix): void {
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

/** The copies that get an edit, once the user has settled every clash. */
async function settledCopiesOf({ connection }: Context, fix: Fix): Promise<EditedCopy[]> {
  const preferences = await settleClashes(connection, fix);
  if (!preferences) return [];
  return fix.plan.copies
    .map((copy) => ({ place: copy.place, edits: copy.edits[preferences.get(copy) ?? 'own'] }))
    .filter(({ edits }) => edits.length > 0);
}

async function chooseInPreview({ connection }: Context, fix: Fix, copies: EditedCopy[]): Promise<EditedCopy[]> {
  const ticked = await connection.sendRequest(PREVIEW_FIX_REQUEST, previewOf(fix, copies));
  return copies.filter((_, i) => ticked.includes(i));
}

export async function applyFix(context: Context, fix: Fix | undefined): Promise<void> {
  if (!fix) throw new InputError(l10n.t('The paragraph has changed. Try again.'));
  if (fix.plan.copies.length === 0) throw new InputError(reasonsOf(fix));
  const { connection, options } = context;
  refuseIfOutdated(context, fix);
  const settled = await settledCopiesOf(context, fix);
  const needsPreview = reachesBeyondCursor(fix, settled);
  // VS Code's preview starts with every annotated edit unticked, and cuts off long lines, so the extension has its own.
  const hasOwnPreview = needsPreview && options.hasCommands === true;
  const copies = hasOwnPreview ? await chooseInPreview(context, fix, settled) : settled;
  if (copies.length === 0) return;

  // The user may have gone on typing while a question or the preview was open.
  refuseIfOutdated(context, fix);
  const edits = editsByDocument(copies);
  const isApplied = await sendEdits(context, fix, edits, { wantsPreview: needsPreview && !hasOwnPreview });
  if (!isApplied || !needsPreview) return;

  if (fix.plan.skipped.length > 0 && !hasOwnPreview) showWarning(connection, reasonsOf(fix));
  offerUndo(context, fix, { edits, outcome: outcomeOf(fix, copies) }).catch((error: unknown) => {
    showWarning(connection, reasonOf(error));
  });
}
