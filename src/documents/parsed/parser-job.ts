/** What the calling thread and the parser threads share. */
import type { ParseOptions } from '../../engine/formats/parse-document';

/** All that the parsing of a text depends on, besides its format and any boilerplate. */
export interface ParseSettings extends Omit<ParseOptions, 'mask'> {
  minLength: number;
}

/**
 * The calling thread goes through the files from the first, and the parser threads from the last, until they meet.
 * These are the places in `ParserJob.taken` of how many files each side has begun.
 */
export const enum Taken {
  FromStart,
  FromEnd,
}

export interface ParserJob {
  files: readonly { file: string; formatName: string }[];
  encoding: string | undefined;
  settings: ParseSettings;
  /** For `keyOfText`. */
  rules: string;
  /** In shared memory. */
  taken: Int32Array;
}
