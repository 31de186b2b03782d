/**
 * The messages that DupLens adds to the Language Server Protocol. Requests go from the client to the server, and
 * notifications the other way.
 */
import { NotificationType, NotificationType0, RequestType } from 'vscode-jsonrpc';
import type { Synonym } from '../engine/word2vec/word-vectors';
import type { PlainLocation } from './locations';
import type { OverviewParams, Rows } from './overview';

export interface Status {
  /** Present while files are being read. */
  progress?: { done: number; total: number };
  files: number;
  /** Paragraphs, in all roots, that have at least one copy. Rewordings and translations do not count. */
  duplicated: number;
  /** Paragraphs whose best match is a rewording. */
  reworded: number;
  /** Paragraphs whose best match says the same in another language. */
  translated: number;
  groups: number;
  /** Copies that are kept in sync and no longer agree. */
  outOfSync: number;
  /** Copies that still have a text which another copy has changed. */
  leftBehind: number;
  /** Disagreements, each once as in a report, other than with a copy that was left behind. */
  conflicts: number;
  /** Files that could not be read. The view and the log give each reason. */
  skipped: number;
  /** Why a root is not being checked, such as a bad value in its `.duplens.json`. */
  error?: string;
  /** Why some or all of a root's history was not checked. */
  historyNote?: string;
  /** If a folder is open and no file was checked, the reason. */
  whyEmpty?: string;
}

/** Sent whenever the progress or a count changes. */
export const STATUS_NOTIFICATION = new NotificationType<Status>('duplens/status');

/** Sent after a change of the editor's settings, once every request is answered under the new ones. */
export const SETTINGS_APPLIED_NOTIFICATION = new NotificationType0('duplens/settingsApplied');

/** Forgets everything and reads the folders again. */
export const RESCAN_REQUEST = new RequestType<Record<string, never>, Status, void>('duplens/rescan');

/** The rows of the Duplicates view under one row, or at the top. */
export const OVERVIEW_REQUEST = new RequestType<OverviewParams, Rows, void>('duplens/overview');

/** The finding at a location and then its copies, or nothing. */
export const COPIES_REQUEST = new RequestType<PlainLocation, PlainLocation[], void>('duplens/copies');

export interface StepParams extends PlainLocation {
  backwards: boolean;
}

/** The place of the root's next finding, or `null` if it has none. */
export const STEP_REQUEST = new RequestType<StepParams, PlainLocation | null, void>('duplens/step');

/** The text of a Word or PDF file, by the URI under which the editor shows it. */
export const EXTRACTED_TEXT_REQUEST = new RequestType<{ uri: string }, string, void>('duplens/extractedText');

/** Says which root a request is for. */
export interface RootParams {
  /** The root, or one of its documents. By default, the first root. */
  uri?: string;
}

export interface ReportParams extends RootParams {
  /** The URI of a folder to check the document at `uri` against, in place of a report on the root. */
  against?: string;
}

/** An HTML page, or `null` if the user cancelled. */
export const REPORT_REQUEST = new RequestType<ReportParams, string | null, void>('duplens/report');

export interface TrainParams extends RootParams {
  /** The path of the file to write, in a folder that exists. */
  output: string;
}

/** Trains word vectors on a root. Answers with the number of words, or `null` if the user cancelled. */
export const TRAIN_REQUEST = new RequestType<TrainParams, number | null, void>('duplens/trainVectors');

export interface CheckVectorsParams extends RootParams {
  /** The path of the file to read. */
  file: string;
}

/** Reads a file of word vectors without putting it to use. Answers with the number of words, or fails and says why. */
export const CHECK_VECTORS_REQUEST = new RequestType<CheckVectorsParams, number, void>('duplens/checkVectors');

export interface SimilarWordsParams extends RootParams {
  word: string;
}

/** The words nearest to one word, or `null` if there are no vectors. */
export const SIMILAR_WORDS_REQUEST = new RequestType<SimilarWordsParams, Synonym[] | null, void>(
  'duplens/similarWords',
);
