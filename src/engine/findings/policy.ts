import type { Place } from '../index/document';
import type { TranslatedPages } from '../translations/comparison';

/** What is reported of the index's facts. */
export interface ReportingPolicy {
  /** Kinds that are switched off. It may name `conflict` too. */
  hiddenKinds?: readonly string[];
  /** If given, only the documents that it accepts are anyone's match: they are a reference library. */
  isSource?: (path: string) => boolean;
  /** Set if a paragraph is taken to come from its closest source, so that it cannot contradict a lesser one. */
  followsClosest?: boolean;
  /** If given, only a document of another party is a match. */
  partyOf?: (path: string) => unknown;
  /** Given the places of the words in which two linked paragraphs conflict, whether they never agreed. */
  wereBornDifferent?: (here: Place, there: Place) => boolean;
  /** If given, a value that differs between a page and its translation is a conflict. */
  translatedPages?: TranslatedPages;
}

/** The most matches that a finding lists, unless more are asked for. */
export const MOST_LISTED = 10;
