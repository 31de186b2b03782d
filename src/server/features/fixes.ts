import { accessSync, constants } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import * as l10n from '@vscode/l10n';
import type { Location, TextDocumentEdit } from 'vscode-languageserver';
import type { Paragraph } from '../../engine/index/document';
import { referTo } from '../../engine/edits/links';
import { rewrite } from '../../engine/edits/rewrite';
import { hashText } from '../../engine/math/hash';
import { InputError } from '../../platform/errors';
import { canHold, readText } from '../../documents/read-text';
import type { Context } from '../context';
import { labelOf } from '../../reports/messages';
import { paragraphAt } from '../findings-at';
import { fileOfUri, rangeOf } from '../locations';
import type { Root } from '../root';

const POLL_MS = 50;
const PATIENCE_MS = 2000;

/** A paragraph, as it was when a fix was offered. */
interface Pinned {
  location: Location;
  hash: number;
}

export interface Fix {
  /** Whether the targets get the model's wording, or become links to it. */
  kind: 'wording' | 'link';
  /** The document in which the fix was asked for. Edits to others are previewed. */
  uri: string;
  model: Pinned;
  targets: Pinned[];
}

function hashOf({ document, start, end }: Paragraph): number {
  return hashText(document.text.slice(start, end));
}

export function pin(paragraph: Paragraph, root: Root): Pinned {
  return { location: root.locationOf(paragraph), hash: hashOf(paragraph) };
}

function unpin(context: Context, { location, hash }: Pinned, root: Root): Paragraph {
  const paragraph = paragraphAt(root, location);
  const file = fileOfUri(location.uri);
  const isOpen = context.documents.of(file) !== undefined;
  // The watcher may not have reported a change on disk yet.
  if (
    paragraph &&
    hashOf(paragraph) === hash &&
    (isOpen || paragraph.document.format.isExtracted || readText(file) === paragraph.document.text)
  )
    return paragraph;
  throw new InputError(
    l10n.t('{0} has changed since this fix was offered, so nothing was edited.', root.workspace?.pathOf(file) ?? file),
  );
}

function isWritable(file: string, text: string, isOpen: boolean): boolean {
  if (file.startsWith('untitled:')) return true;
  try {
    accessSync(file, constants.W_OK);
    return canHold(file, text, isOpen);
  } catch {
    return false;
  }
}

/** An editor may say that it has made an edit before it sends the new text. If only a part was applied, nothing is renewed. */
async function renewOnceInSync({ documents }: Context, root: Root, group: string): Promise<void> {
  for (let waited = 0; waited < PATIENCE_MS; waited += POLL_MS) {
    await sleep(POLL_MS);
    documents.flush();
    const baseline = root.workspace?.baseline;
    if (baseline?.isOutOfSync(group)) continue;
    baseline?.renew(group);
    return;
  }
}

/** Makes one edit of a fix, whole or not at all. */
export async function applyFix(context: Context, fix: Fix): Promise<void> {
  const { connection, roots, documents, client } = context;
  documents.flush();
  const root = roots.ownerOf(fileOfUri(fix.uri));
  const model = unpin(context, fix.model, root);
  const isElsewhere = ({ location }: Pinned): boolean => fileOfUri(location.uri) !== fileOfUri(fix.uri);
  const isPreviewed =
    fix.targets.some(isElsewhere) && client.workspace?.workspaceEdit?.changeAnnotationSupport !== undefined;
  const changes = new Map<string, TextDocumentEdit>();
  for (const pinned of fix.targets) {
    const target = unpin(context, pinned, root);
    const file = fileOfUri(pinned.location.uri);
    const newText =
      fix.kind === 'link'
        ? referTo(model, target)
        : rewrite(target, model, root.workspace?.baseline?.syncedAs(target, model));
    if (newText === undefined)
      throw new InputError(
        l10n.t(
          '{0} cannot be changed without harming its markup, its script or an accepted difference, so nothing was edited.',
          labelOf(target, model),
        ),
      );
    const open = documents.of(file);
    if (!isWritable(file, newText, open !== undefined))
      throw new InputError(l10n.t('{0} cannot be written safely, so nothing was edited.', target.document.path));
    const change = changes.get(file) ?? {
      textDocument: { uri: open?.uri ?? pinned.location.uri, version: open?.version ?? null },
      edits: [],
    };
    change.edits.push({ range: rangeOf(target), newText, ...(isPreviewed && { annotationId: 'copies' }) });
    changes.set(file, change);
  }
  const label = l10n.t('Update copies');
  const changeAnnotations = isPreviewed ? { copies: { label, needsConfirmation: true } } : undefined;
  const synced = root.workspace?.baseline?.syncedGroupOf(model);
  const { applied } = await connection.workspace.applyEdit({
    label,
    edit: { documentChanges: [...changes.values()], changeAnnotations },
  });
  if (applied && synced !== undefined) await renewOnceInSync(context, root, synced);
}
