/** The refactoring that moves identical copies to a shared snippet. */
import { resolve } from 'node:path';
import * as l10n from '@vscode/l10n';
import { type CodeAction, CodeActionKind, ResourceOperationKind } from 'vscode-languageserver';
import type { EditedCopy } from '../../../engine/edits/plan';
import { editsOfPages, type Extraction } from '../../../engine/extraction/plan';
import type { Duplicates } from '../../../engine/extraction/selection';
import { paragraphsOf } from '../../../engine/findings/groups';
import type { Paragraph } from '../../../engine/index/document';
import { sectionOf } from '../../../engine/sections/sections';
import { overlap } from '../../../engine/text/span';
import { InputError, reasonOf } from '../../../platform/errors';
import { EXTRACT_COMMAND, type ExtractArguments } from '../../../protocol/commands';
import { PREVIEW_FIX_REQUEST } from '../../../protocol/fix-preview';
import { stayingMessage } from '../../../reports/extraction-messages';
import { extractionPlanOf, isTaken } from '../../../workspace/extracting/extracting';
import { appliesEdits } from '../../abilities';
import type { Context } from '../../context';
import { paragraphAt } from '../../look-up';
import { showWarning } from '../../messages';
import { refuseIfOutdated } from './apply-fix';
import { sendEdits, type SnippetFile } from './file-edits';
import { fileCheckAt, type Fix, type FixSite } from './fix';
import { previewOf } from './preview';
import { listOf } from './quotes';
import { offerUndo } from './undo';

/** A message names the reasons of this many copies. */
const MOST_REASONS = 3;

interface ExtractionSite extends FixSite {
  here: Paragraph;
}

interface PlannedExtraction {
  extraction: Extraction | undefined;
  /** A sentence for each copy that stays. */
  reasons: string[];
}

function canCreateFiles({ client }: Context): boolean {
  const abilities = client.workspace?.workspaceEdit;
  const operations = abilities?.documentChanges ? abilities.resourceOperations : undefined;
  return appliesEdits(client) && operations?.includes(ResourceOperationKind.Create) === true;
}

function duplicatesAt({ workspace, here }: ExtractionSite, kind: Duplicates['kind']): Duplicates {
  if (kind === 'section') return { kind, places: sectionOf(workspace, here)?.places ?? [] };
  const group = workspace.view.groupOf(here);
  const places = group ? paragraphsOf(group).filter(({ distinctText }) => distinctText === here.distinctText) : [];
  return { kind, places };
}

function planAt({ documents }: Context, site: ExtractionSite, kind: Duplicates['kind']): PlannedExtraction {
  const checkFile = fileCheckAt(site, documents);
  const { extraction, staying } = extractionPlanOf(site.workspace, duplicatesAt(site, kind), checkFile);
  return { extraction, reasons: staying.map(stayingMessage) };
}

function pathOf({ workspace }: FixSite, { file }: Extraction): string {
  return workspace.pathOf(resolve(file));
}

function titleOf(site: FixSite, kind: Duplicates['kind'], extraction: Extraction): string {
  const path = pathOf(site, extraction);
  if (extraction.text === undefined) return l10n.t('Replace with an include of {0}', path);
  return kind === 'section'
    ? l10n.t('Extract this section to a shared snippet, {0}', path)
    : l10n.t('Extract this paragraph to a shared snippet, {0}', path);
}

function actionsFor(context: Context, site: ExtractionSite, kind: Duplicates['kind']): CodeAction[] {
  const { root, here } = site;
  const { extraction } = planAt(context, site, kind);
  if (!extraction?.copies.some(({ place }) => place.document === here.document && overlap(place, here))) return [];
  const title = titleOf(site, kind, extraction);
  const args: ExtractArguments = [root.checkableLocationOf(here), kind];
  return [
    { title, kind: CodeActionKind.RefactorExtract, command: { title, command: EXTRACT_COMMAND, arguments: args } },
  ];
}

/** Those that would move the paragraph at the cursor. A site's broken config must not take the other actions away. */
export function extractActions(context: Context, site: ExtractionSite): CodeAction[] {
  if (!canCreateFiles(context)) return [];
  try {
    return [...actionsFor(context, site, 'section'), ...actionsFor(context, site, 'paragraph')];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    context.connection.console.warn(error.message);
    return [];
  }
}

function fixOf(site: FixSite, title: string, copies: readonly EditedCopy[]): Fix {
  const planned = copies.map(({ place, edits }) => ({ place, clashes: [], edits: { own: edits, changed: edits } }));
  return { ...site, title, source: site.here, plan: { copies: planned, skipped: [] } };
}

async function chooseInPreview(
  { connection }: Context,
  fix: Fix,
  { copies, snippet, reasons }: { copies: EditedCopy[]; snippet: SnippetFile | undefined; reasons: string[] },
): Promise<EditedCopy[]> {
  const newFile = snippet && { label: snippet.path, text: snippet.text };
  const preview = { ...previewOf(fix, copies), skipped: reasons, newFile };
  const ticked = await connection.sendRequest(PREVIEW_FIX_REQUEST, preview);
  return copies.filter((_, i) => ticked.includes(i));
}

async function applyExtraction(context: Context, fix: Fix, extraction: Extraction, reasons: string[]): Promise<void> {
  const { connection, options } = context;
  const path = pathOf(fix, extraction);
  const snippet = extraction.text === undefined ? undefined : { path, text: extraction.text };
  // A snippet that has the text already must still have it when the edit is made.
  const reused = snippet ? undefined : fix.workspace.index.document(path);
  const checkedFix = reused ? { ...fix, source: { document: reused, start: 0, end: 0 } } : fix;
  refuseIfOutdated(context, checkedFix);
  const offered = { copies: extraction.copies, snippet, reasons };
  const copies = options.hasCommands ? await chooseInPreview(context, fix, offered) : extraction.copies;
  if (copies.length === 0) return;

  refuseIfOutdated(context, checkedFix);
  if (snippet && isTaken(fix.workspace, extraction.file)) {
    throw new InputError(l10n.t('{0} has changed since this fix was offered, so nothing was edited.', path));
  }
  // An editor's own preview would let the user keep the includes and leave out the snippet.
  const edits = editsOfPages(copies);
  await sendEdits(context, fix, edits, { creating: snippet });
  if (reasons.length > 0 && !options.hasCommands) showWarning(connection, reasons.slice(0, MOST_REASONS).join(' '));
  const places = copies.map(({ place }) => place);
  const outcome = l10n.t('The text is in {0}, and is included in {1}.', path, listOf(places, fix.here));
  offerUndo(context, fix, { edits, outcome, created: snippet }).catch((error: unknown) => {
    showWarning(connection, reasonOf(error));
  });
}

export async function extract(context: Context, [location, kind]: ExtractArguments): Promise<void> {
  if (!canCreateFiles(context)) throw new InputError(l10n.t('This editor cannot create files. Use duplens extract.'));
  const { root, workspace } = await context.roots.ready(location.uri);
  context.documents.flush();
  const here = paragraphAt(context, root, location);
  const hasOtherText = location.distinctText !== undefined && location.distinctText !== here?.distinctText.key;
  if (!here || hasOtherText) throw new InputError(l10n.t('The paragraph has changed. Try again.'));

  const site = { root, workspace, here };
  const { extraction, reasons } = planAt(context, site, kind);
  if (!extraction) {
    throw new InputError([l10n.t('No two copies can move to a snippet.'), ...reasons.slice(0, MOST_REASONS)].join(' '));
  }
  await applyExtraction(context, fixOf(site, titleOf(site, kind, extraction), extraction.copies), extraction, reasons);
}
