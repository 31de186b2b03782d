/** The search of a root's texts. */
import { RequestType } from 'vscode-jsonrpc';
import type { PlainLocation, PlainRange } from './locations';
import type { RootParams } from './messages';

export interface SearchParams extends RootParams {
  text: string;
  /** Where in the document at `uri` the text is from, if it is. */
  selection?: PlainRange;
}

export interface FoundPlace {
  location: PlainLocation;
  path: string;
  /** In a notebook, from 1. */
  cell?: number;
}

export interface FoundText extends FoundPlace {
  score: number;
  terms: string[];
  text: string;
  /** What stands under a heading or a question. */
  body?: string;
  /** The other places that have the same text. */
  copies: FoundPlace[];
}

/** What was compared. It is `someMeaning` while the sentence model has not read every text. */
export type SearchBasis = 'terms' | 'someMeaning' | 'meaning';

export interface SearchAnswer {
  found: FoundText[];
  basis: SearchBasis;
  /** Whether the sentence model is reading, so that a later search may find more. */
  isReading: boolean;
  /** Why the sentence model was not used, although it is wanted. */
  failure?: string;
}

/** Ranks a root's texts against one text. */
export const SEARCH_REQUEST = new RequestType<SearchParams, SearchAnswer, void>('duplens/search');
