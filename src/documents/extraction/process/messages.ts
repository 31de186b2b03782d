/** What passes between the pool, an extractor process and its thread. */
import type { Outcome } from '../extracted-text';

export interface Limits {
  /** The longest that a page of a PDF, or a whole file of another format, may take. */
  seconds: number;
  /** The most memory that the process may take, besides its copies of the file. */
  megabytes: number;
}

export interface Job {
  bytes: Uint8Array;
  formatName: string;
  /** That of a failure's reason. */
  language: string;
  limits: Limits;
}

/** What the thread says of a job. */
export type Progress = { kind: 'page' } | { kind: 'done'; outcome: Outcome };

/** What the process says of a job. After any but `done`, it is of no more use. */
export type Answer = Extract<Progress, { kind: 'done' }> | { kind: 'tooSlow' | 'tooLarge' | 'crashed' };
