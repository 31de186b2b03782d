/** Between a fix's edits and the editor's files. */
import * as l10n from '@vscode/l10n';
import {
  type ApplyWorkspaceEditParams,
  type ApplyWorkspaceEditResult,
  CreateFile,
  DeleteFile,
  TextDocumentEdit,
  TextEdit as EditorEdit,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import { readText } from '../../../documents/read-text';
import type { TextEdit } from '../../../engine/edits/text-edit';
import type { Document } from '../../../engine/index/document';
import { withUnixLineEnds } from '../../../engine/text/line-ends';
import { InputError } from '../../../platform/errors';
import { appliesEdits } from '../../abilities';
import type { Context } from '../../context';
import { rangeOf } from '../../locations';
import type { Fix } from './fix';

const PREVIEW_ANNOTATION = 'copies';

/** For each document, in the order of its text. */
export type FileEdits = ReadonlyMap<Document, readonly TextEdit[]>;

/** A file that a fix creates. */
export interface SnippetFile {
  path: string;
  text: string;
}

export interface SendOptions {
  /** Asks for the editor's own preview. */
  wantsPreview?: boolean;
  creating?: SnippetFile;
  deleting?: SnippetFile;
}

function presentTextOf({ documents, fileSystem }: Context, fix: Fix, { path, format }: Document): string | undefined {
  documents.flush();
  const file = fix.workspace.fileOf(path);
  if (documents.of(file) || format.isExtracted) return fix.root.workspace?.index.document(path)?.text;
  // The watcher may not have reported a change to a closed file yet.
  return fileSystem.exists(file) ? readText(file, fileSystem) : undefined;
}

/** Whether a document's file still has its text. An editor evens out mixed line ends, which moves no position. */
export function isCurrent(context: Context, fix: Fix, document: Document): boolean {
  const presentText = presentTextOf(context, fix, document);
  return presentText !== undefined && withUnixLineEnds(presentText) === withUnixLineEnds(document.text);
}

export function workspaceEditOf(
  context: Context,
  fix: Fix,
  fileEdits: FileEdits,
  wantsPreview: boolean,
): WorkspaceEdit {
  const abilities = context.client.workspace?.workspaceEdit;
  const isAnnotated = wantsPreview && abilities?.documentChanges && abilities.changeAnnotationSupport;
  const annotationId = isAnnotated ? PREVIEW_ANNOTATION : undefined;
  const documentChanges = Array.from(fileEdits, ([document, edits]) => {
    const open = context.documents.of(fix.workspace.fileOf(document.path));
    return {
      textDocument: { uri: open?.uri ?? fix.root.uriOf(document.path), version: open?.version ?? null },
      edits: edits.map((edit) => ({ range: rangeOf({ document, ...edit }), newText: edit.text, annotationId })),
    } satisfies TextDocumentEdit;
  });
  if (!abilities?.documentChanges) {
    return { changes: Object.fromEntries(documentChanges.map(({ textDocument, edits }) => [textDocument.uri, edits])) };
  }
  const preview = { [PREVIEW_ANNOTATION]: { label: fix.title, needsConfirmation: true } };
  return { documentChanges, changeAnnotations: isAnnotated ? preview : undefined };
}

function creationOf({ root }: Fix, { path, text }: SnippetFile): (CreateFile | TextDocumentEdit)[] {
  const uri = root.uriOf(path);
  const filling = EditorEdit.insert({ line: 0, character: 0 }, text);
  return [CreateFile.create(uri), TextDocumentEdit.create({ uri, version: null }, [filling])];
}

export function applyEdit(
  { connection, client }: Context,
  params: ApplyWorkspaceEditParams,
): Promise<ApplyWorkspaceEditResult> {
  if (!appliesEdits(client))
    throw new InputError(l10n.t('This editor takes no edits from a language server. Use duplens fix.'));
  return connection.workspace.applyEdit(params);
}

/** Has the editor make all the edits as one, and says whether it did. */
export async function sendEdits(context: Context, fix: Fix, edits: FileEdits, options: SendOptions): Promise<boolean> {
  const { wantsPreview = false, creating, deleting } = options;
  const edit = workspaceEditOf(context, fix, edits, wantsPreview);
  if (creating) edit.documentChanges?.unshift(...creationOf(fix, creating));
  if (deleting) edit.documentChanges?.push(DeleteFile.create(fix.root.uriOf(deleting.path)));
  // VS Code saves all the files of a refactoring, so that no page is saved without its snippet.
  const metadata = (creating ?? deleting) ? { isRefactoring: true } : undefined;
  const { applied, failureReason } = await applyEdit(context, { label: fix.title, edit, metadata });
  // A user who discards the editor's preview needs no telling.
  if (applied || (edit.changeAnnotations && !failureReason)) return applied;
  throw new InputError([l10n.t('The editor did not make the edit.'), failureReason].join(' ').trim());
}
