/** A text that is checked against the documents of a workspace, without being saved among them. */
import * as l10n from '@vscode/l10n';
import { markdown } from '../engine/formats/markdown/markdown';
import type { Document } from '../engine/index/document';
import { InputError } from '../platform/errors';
import type { Workspace } from './workspace';

/** Has only the draft reported. It stands in for any file of its name, and is Markdown unless that name tells more. */
export function checkOnlyDraft(workspace: Workspace, file: string, text: string, beside?: string): Document {
  const path = workspace.pathOf(file);
  const format = workspace.formatOf(file) ?? markdown;
  if (format.isExtracted) throw new InputError(l10n.t('A draft must be text, and {0} is not a text file.', path));
  workspace.soleDocument = path;
  workspace.setDraft(file, { text, format, standalone: true, beside });
  const document = workspace.index.document(path);
  if (document) return document;
  const reason = workspace.skipped().find((skipped) => skipped.path === path)?.reason;
  throw new InputError(`${path}: ${reason ?? l10n.t('it is a report of DupLens')}`);
}

export function withdrawDraft(workspace: Workspace, file: string): void {
  workspace.setDraft(file, undefined);
  workspace.soleDocument = undefined;
}
