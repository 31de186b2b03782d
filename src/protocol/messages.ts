/** The messages that DupLens adds to the Language Server Protocol. */

/** Server to client, whenever the progress or a count changes. */
export const STATUS_NOTIFICATION = 'duplens/status';

export interface Status {
  /** Present while files are being read. */
  progress?: { done: number; total: number };
  files: number;
  /** Paragraphs, in all roots, that have at least one copy. Rewordings are hints, and do not count. */
  duplicated: number;
  groups: number;
  /** Copies that are kept in sync and no longer agree. */
  outOfSync: number;
  /** Files that could not be read. The log gives each reason. */
  skipped: number;
  /** Why a root is not being checked, such as a bad value in its `.duplens.json`. */
  error?: string;
}

/** Client to server: forget everything and read the folders again. Answers with the new `Status`. */
export const RESCAN_REQUEST = 'duplens/rescan';

/** The `workspace/configuration` section that the server asks for, once for each root. */
export const SETTINGS_SECTION = 'duplens';

/** What the extension passes as `initializationOptions`. */
export interface StartOptions {
  /** In a workspace that is not trusted, no option leads to a file outside it. */
  untrusted?: boolean;
  /** Whether the client has the extension's commands, such as those that open the panel. */
  hasCommands?: boolean;
  /** Where vectors that were trained on the workspace are, if there are any. */
  trainedVectors?: string;
  /** Translations of the server's messages. */
  translations?: Record<string, string>;
}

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
}

/** Client to server: rank a root's texts against one text. Answers with `FoundText[]`. */
export const SEARCH_REQUEST = 'duplens/search';

export interface SearchParams {
  text: string;
  /** A document of the root to search. */
  uri?: string;
  /** Where in that document the text is from, if it is. */
  selection?: PlainRange;
}

export interface FoundText {
  location: PlainLocation;
  path: string;
  score: number;
  terms: string[];
  text: string;
  /** What follows a heading or a question. */
  body?: string;
  otherCopies: number;
}

/** Client to server, with a `PlainLocation`. Answers with the finding there and then its copies, or with nothing. */
export const COPIES_REQUEST = 'duplens/copies';

/** Client to server. Answers with the place of the next finding of the root, or `null`. */
export const STEP_REQUEST = 'duplens/step';

export interface StepParams extends PlainLocation {
  backwards: boolean;
}

/** For `workspace/executeCommand`, with a location in the group and perhaps `true` to keep it in sync. */
export const ACCEPT_COMMAND = 'duplens.server.accept';
/** For `workspace/executeCommand`, with a root's URI and the id of a group in its baseline. */
export const RESTORE_COMMAND = 'duplens.server.restore';

/** A Word or PDF file's text has the file's URI with this scheme, and this after its path. */
export const EXTRACTED_SCHEME = 'duplens-text';
export const EXTRACTED_SUFFIX = '.txt';

/** Client to server, with such a `uri`. Answers with the text. */
export const EXTRACTED_TEXT_REQUEST = 'duplens/extractedText';

/** Client to server. Answers with an HTML page, or `null` if it was cancelled. */
export const REPORT_REQUEST = 'duplens/report';

export interface ReportParams {
  /** A document of the root to report on. */
  uri?: string;
  /** A folder to check that one document against, in place of a report on the root. */
  against?: string;
}

/** Client to server: train word vectors on a root. Answers with the number of words, or `null` if it was cancelled. */
export const TRAIN_REQUEST = 'duplens/trainVectors';

export interface TrainParams {
  uri?: string;
  /** The path of the file to write. */
  output: string;
}

/** Client to server, with a `word` and perhaps a `uri`. Answers with `SimilarWord[]`, or `null` if there are no vectors. */
export const SIMILAR_WORDS_REQUEST = 'duplens/similarWords';

export type { Synonym as SimilarWord } from '../engine/word2vec/word-vectors';
