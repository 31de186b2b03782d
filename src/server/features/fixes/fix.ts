import type { EditPlan, FileCheck } from '../../../engine/edits/plan';
import type { Place } from '../../../engine/index/document';
import { skippedMessage } from '../../../reports/fix-messages';
import { fileCheckOf } from '../../../workspace/fixing';
import type { Workspace } from '../../../workspace/workspace';
import type { OpenDocuments } from '../../open-documents';
import type { Root } from '../../roots/root';

/** Where fixes are asked for. */
export interface FixSite {
  root: Root;
  workspace: Workspace;
  /** The block under the cursor. */
  here: Place;
}

/** A fix that has been worked out and checked. If its plan has no copies, the skipped ones say why. */
export interface Fix extends FixSite {
  title: string;
  /** The copy whose text is carried to the others, or linked to. */
  source: Place;
  plan: EditPlan;
}

/** Why the skipped copies cannot be edited. */
export function reasonsOf({ plan, here }: Fix): string {
  return plan.skipped.map((copy) => skippedMessage(copy, here)).join(' ');
}

/** An editor keeps a legacy encoding only for a file that it has open, and has read in that encoding. */
export function fileCheckAt({ root, workspace }: FixSite, documents: OpenDocuments): FileCheck {
  const checkFile = fileCheckOf(workspace, (file) => documents.of(file) !== undefined);
  return (document, edits) => {
    const encoding = root.misreadFiles.encodingOf(workspace.fileOf(document.path));
    return encoding ? { reason: 'encoding', quote: encoding } : checkFile(document, edits);
  };
}
