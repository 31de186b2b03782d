/** The one request that goes from the server to the extension: to show a fix before it is applied. */
import { RequestType } from 'vscode-jsonrpc';

export interface PreviewPart {
  state: 'unchanged' | 'removed' | 'added';
  text: string;
}

export interface PreviewedCopy {
  label: string;
  /** Its source, with long unchanged stretches cut short. */
  parts: PreviewPart[];
}

export interface FixPreview {
  title: string;
  copies: PreviewedCopy[];
  /** A sentence for each copy that cannot be edited. */
  skipped: string[];
  /** A file that the fix creates, whichever copies are edited. */
  newFile?: { label: string; text: string };
}

/** Answers with the indexes of the copies that the user wants edited, which are none if the fix is cancelled. */
export const PREVIEW_FIX_REQUEST = new RequestType<FixPreview, number[], void>('duplens/previewFix');
