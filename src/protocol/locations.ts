/** How the server and the extension name a place in a document. */

/** A Word or PDF file's text has the file's URI with this scheme, and this suffix after its path. */
export const EXTRACTED_SCHEME = 'duplens-text';
export const EXTRACTED_SUFFIX = '.txt';

/** As in the Language Server Protocol: lines and characters count from 0. */
export interface PlainRange {
  start: { line: number; character: number };
  end: { line: number; character: number };
}

export interface PlainLocation {
  uri: string;
  range: PlainRange;
  /** A hash of the paragraph that was there, by which a command can tell that the text has moved since. */
  distinctText?: number;
  /** The id of the section that stands there, for a command that is to take all of it. */
  section?: string;
}
