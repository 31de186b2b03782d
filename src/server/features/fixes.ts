import * as l10n from '@vscode/l10n';
import type { Location, TextDocumentEdit, WorkspaceEdit } from 'vscode-languageserver';
import { canHold, readText } from '../../documents/read-text';
import { referTo } from '../../engine/edits/links';
import { Merge } from '../../engine/edits/merge';
import { applyEdits, growthOf } from '../../engine/edits/text-edit';
import type { Paragraph } from '../../engine/index/document';
import { hashText } from '../../engine/math/hash';
import { InputError } from '../../platform/errors';
import { labelOf } from '../../reports/messages';
import type { Context } from '../context';
import { isUntitled, rangeOf } from '../locations';
import { paragraphAt } from '../look-up';
import type { Root } from '../roots/root';

/** Its one argument is a `Fix`. */
export const FIX_COMMAND = 'duplens.server.fix';

const PREVIEW_ANNOTATION = 'copies';

/** A paragraph, as it was when a fix was offered. */
interface Pinned {
  location: Location;
  hash: number;
}

export interface Fix {
  /** Whether the targets are updated to match the source, or become links to it. */
  kind: 'update' | 'link';
  /** The document in which the fix was asked for. Edits to others are previewed. */
  uri: string;
  source: Pinned;
  targets: Pinned[];
}

interface Replacement {
  target: Paragraph;
  uri: string;
  file: string;
  newText: string;
}

function sourceTextOf({ document, start, end }: Paragraph): string {
  return document.text.slice(start, end);
}

export function pin(paragraph: Paragraph, root: Root): Pinned {
  return { location: root.locationOf(paragraph), hash: hashText(sourceTextOf(paragraph)) };
}

/** The watcher may not have reported a change to a closed file yet. */
function isUpToDate({ documents, fileSystem }: Context, file: string, { document }: Paragraph): boolean {
  if (documents.of(file) || document.format.isExtracted) return true;
  return readText(file, fileSystem) === document.text;
}

function unpin(context: Context, root: Root, { location, hash }: Pinned): Paragraph {
  const paragraph = paragraphAt(context, root, location);
  const file = context.roots.fileOf(location.uri);
  if (paragraph && hashText(sourceTextOf(paragraph)) === hash && isUpToDate(context, file, paragraph)) return paragraph;
  const path = root.workspace?.pathOf(file) ?? file;
  throw new InputError(l10n.t('{0} has changed since this fix was offered, so nothing was edited.', path));
}

function isWritable({ documents, fileSystem }: Context, file: string, text: string): boolean {
  if (isUntitled(file)) return true;
  const isOpen = documents.of(file) !== undefined;
  try {
    return fileSystem.isWritable(file) && canHold(file, text, isOpen, fileSystem);
  } catch {
    return false;
  }
}

function mergedSourceOf(root: Root, changed: Paragraph, stale: Paragraph): string | undefined {
  const lacking = root.workspace?.outOfSync(stale.document.path).flatMap((copy) => copy.lacking);
  const input = lacking?.find((merge) => merge.changed === changed && merge.stale === stale) ?? { changed, stale };
  const { edits } = new Merge(input).result('changed');
  return edits && applyEdits(stale.document.text, edits).slice(stale.start, stale.end + growthOf(edits));
}

function newTextOf(root: Root, kind: Fix['kind'], source: Paragraph, target: Paragraph): string {
  const newText = kind === 'link' ? referTo(source, target) : mergedSourceOf(root, source, target);
  if (newText !== undefined) return newText;
  throw new InputError(
    l10n.t(
      '{0} cannot be changed without harming its markup, its script or an accepted difference, so nothing was edited.',
      labelOf(target, source),
    ),
  );
}

function replacementsOf(context: Context, root: Root, fix: Fix, source: Paragraph): Replacement[] {
  return fix.targets.map((pinned) => {
    const target = unpin(context, root, pinned);
    const { uri } = pinned.location;
    const file = context.roots.fileOf(uri);
    const newText = newTextOf(root, fix.kind, source, target);
    if (!isWritable(context, file, newText)) {
      throw new InputError(l10n.t('{0} cannot be written safely, so nothing was edited.', target.document.path));
    }
    return { target, uri, file, newText };
  });
}

function editOf(context: Context, fix: Fix, replacements: readonly Replacement[]): WorkspaceEdit {
  const { roots, documents, client } = context;
  const ownFile = roots.fileOf(fix.uri);
  const canPreview = client.workspace?.workspaceEdit?.changeAnnotationSupport !== undefined;
  const isPreviewed = canPreview && replacements.some(({ file }) => file !== ownFile);
  const annotationId = isPreviewed ? PREVIEW_ANNOTATION : undefined;
  const changes = new Map<string, TextDocumentEdit>();
  for (const { target, uri, file, newText } of replacements) {
    const open = documents.of(file);
    const textDocument = { uri: open?.uri ?? uri, version: open?.version ?? null };
    const change = changes.get(file) ?? { textDocument, edits: [] };
    change.edits.push({ range: rangeOf(target), newText, annotationId });
    changes.set(file, change);
  }
  const preview = { [PREVIEW_ANNOTATION]: { label: l10n.t('Update copies'), needsConfirmation: true } };
  return { documentChanges: [...changes.values()], changeAnnotations: isPreviewed ? preview : undefined };
}

/** Makes one edit of a fix, whole or not at all. */
export async function applyFix(context: Context, fix: Fix): Promise<void> {
  const { connection, roots, documents } = context;
  documents.flush();
  const root = roots.ownerOf(roots.fileOf(fix.uri));
  const source = unpin(context, root, fix.source);
  const replacements = replacementsOf(context, root, fix, source);
  const edit = editOf(context, fix, replacements);
  await connection.workspace.applyEdit({ label: l10n.t('Update copies'), edit });
}
