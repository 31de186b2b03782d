/** The check of submissions against each other. */
import { RequestType } from 'vscode-jsonrpc';

export interface SubmissionsParams {
  /** A file or a folder for each party, or one folder that holds them all. */
  uris: string[];
  /** The tender or the assignment. */
  boilerplate: string[];
}

/** Gives the report as HTML, or null if the user cancels. */
export const SUBMISSIONS_REQUEST = new RequestType<SubmissionsParams, string | null, void>('duplens/submissions');
