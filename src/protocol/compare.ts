/** The requests that fill the comparison panel. */
import { RequestType } from 'vscode-jsonrpc';
import type { RootParams } from './messages';
import type { PanelComparison, Sides } from './panel';

/** Each stage of a comparison adds the metrics that take longer to be ready. */
export const STAGES = ['characters', 'words', 'topics', 'meaning'] as const;

/** A text with a `uri` is source in that document's format. One without is plain. */
export interface ComparedText {
  text: string;
  uri?: string;
}

export interface CompareParams extends Sides<ComparedText> {
  stage: (typeof STAGES)[number];
}

export const COMPARE_REQUEST = new RequestType<CompareParams, PanelComparison, void>('duplens/compare');

/**
 * Answered with true when a root's models are replaced or its sentence model arrives, so that a comparison is out of
 * date. It is answered with false when the next such request takes its place.
 */
export const MODELS_CHANGED_REQUEST = new RequestType<RootParams, boolean, void>('duplens/modelsChanged');
