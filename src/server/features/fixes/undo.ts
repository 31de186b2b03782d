/** Says what a fix has changed, and takes all of it back on request. */
import * as l10n from '@vscode/l10n';
import { ResourceOperationKind } from 'vscode-languageserver';
import type { EditedCopy } from '../../../engine/edits/plan';
import { applyEdits, growthOf, type TextEdit } from '../../../engine/edits/text-edit';
import { Document } from '../../../engine/index/document';
import { oneLine } from '../../../engine/text/markup';
import { fileNameOf } from '../../../engine/text/paths';
import { InputError } from '../../../platform/errors';
import type { Context } from '../../context';
import { ask } from '../../messages';
import { type FileEdits, isCurrent, sendEdits, type SnippetFile } from './file-edits';
import type { Fix } from './fix';
import { listOf, quoted } from './quotes';

export interface AppliedFix {
  edits: FileEdits;
  /** What was changed, in words. */
  outcome: string;
  created?: SnippetFile;
}

/** Quotes the change if every copy got the same one, and otherwise counts. Moving a line break is no change. */
export function outcomeOf({ here }: Fix, copies: readonly EditedCopy[]): string {
  const places = copies.map(({ place }) => place);
  const names = listOf(places, here);
  const changes = copies
    .flatMap(({ place, edits }) => edits.map((edit) => ({ from: place.document.source(edit), to: edit.text })))
    .map(({ from, to }) => ({ from: oneLine(from).trim(), to: oneLine(to).trim() }))
    .filter(({ from, to }) => from !== to);
  const first = changes.at(0);
  if (!first) return l10n.t('Changed the spacing in {0}.', names);
  const areAlike = changes.every(({ from, to }) => from === first.from && to === first.to);
  if (!areAlike) return l10n.t('Made {0} changes in {1}.', changes.length, names);
  if (first.from === '') return l10n.t('Added {0} to {1}.', quoted(first.to), names);
  if (first.to === '') return l10n.t('Removed {0} from {1}.', quoted(first.from), names);
  return l10n.t('Changed {0} to {1} in {2}.', quoted(first.from), quoted(first.to), names);
}

/** The edits that turn the edited text back into the document's. */
function inverseOf(document: Document, edits: readonly TextEdit[]): TextEdit[] {
  return edits.map((edit, i) => {
    const start = edit.start + growthOf(edits.slice(0, i));
    return { start, end: start + edit.text.length, text: document.source(edit) };
  });
}

/** Whether a snippet can go: it is as it was created, and no other page has come to include it. */
function canDelete(context: Context, fix: Fix, { path, text }: SnippetFile, fileEdits: FileEdits): boolean {
  const operations = context.client.workspace?.workspaceEdit?.resourceOperations ?? [];
  if (!operations.includes(ResourceOperationKind.Delete)) return false;
  const edited = new Set(Array.from(fileEdits.keys(), (document) => document.path));
  const others = fix.workspace.index.documents().filter((document) => !edited.has(document.path));
  const stem = fileNameOf(path).replace(/\..*/, '');
  const isNamed = others.some((document) => document.text.includes(stem));
  return !isNamed && isCurrent(context, fix, new Document(path, text, fix.here.document.format));
}

async function undo(context: Context, fix: Fix, { edits: fileEdits, created }: AppliedFix): Promise<void> {
  const inverses = new Map<Document, TextEdit[]>();
  for (const [document, edits] of fileEdits) {
    // The user may have undone this file already, or left it out in the editor's preview.
    if (isCurrent(context, fix, document)) continue;
    const edited = new Document(document.path, applyEdits(document.text, edits), document.format);
    if (!isCurrent(context, fix, edited)) {
      throw new InputError(l10n.t('{0} has changed since the fix, so nothing was undone.', document.path));
    }
    inverses.set(edited, inverseOf(document, edits));
  }
  const deleting = created && canDelete(context, fix, created, fileEdits) ? created : undefined;
  if (inverses.size > 0) await sendEdits(context, fix, inverses, { deleting });
}

/** Lasts for as long as the message is left unanswered. */
export async function offerUndo(context: Context, fix: Fix, applied: AppliedFix): Promise<void> {
  const { edits, outcome } = applied;
  const title = edits.size > 1 ? l10n.t('Undo in All {0} Files', edits.size) : l10n.t('Undo');
  const answer = await ask(context.connection, outcome, { undo: title });
  if (answer) await undo(context, fix, applied);
}
