/** The messages that DupLens adds to the Language Server Protocol. */

/** Server to client, whenever the progress or a count changes. */
export const STATUS_NOTIFICATION = 'duplens/status';

export interface Status {
  /** Present while files are being read. */
  progress?: { done: number; total: number };
  files: number;
  /** Paragraphs, in all roots, that have at least one copy. */
  duplicated: number;
  groups: number;
  /** Files that could not be read. The log gives each reason. */
  skipped: number;
  /** Why a root is not being checked, such as a bad value in its `.duplens.json`. */
  error?: string;
}

/** Client to server: forget everything and read the folders again. Answers with the new `Status`. */
export const RESCAN_REQUEST = 'duplens/rescan';

/** The `workspace/configuration` section that the server asks for, once for each root. */
export const SETTINGS_SECTION = 'duplens';
