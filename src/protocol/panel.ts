/** The messages between the extension and the panel's webview. The webview bundles whatever this file imports. */
import type { Comparison, Sides } from '../engine/scoring/comparison';

export { abridge } from '../engine/matching/abridge';
export type { Segment } from '../engine/matching/differences';
export {
  type Comparison,
  type Evidence,
  type Headline,
  type Metric,
  type MetricName,
  REASONS,
  type SentenceRow,
  type Sides,
} from '../engine/scoring/comparison';
export { scoreText } from '../engine/scoring/headline';
export { isMain, nameOf, summaryOf, whyWithoutModel } from '../engine/scoring/metric-names';

export type Side = 'a' | 'b';

export interface PanelSide {
  text: string;
  /** Where the text is from. Typed text has none. */
  source?: string;
  canReveal: boolean;
  /** Whether it was typed or edited in the panel. */
  isTyped: boolean;
}

export interface PanelComparison extends Comparison {
  /** The size of the default sentence model, if using it would start a download. */
  downloadMegabytes?: number;
}

export interface PanelState extends Sides<PanelSide> {
  comparison?: PanelComparison;
  isBusy: boolean;
  error?: string;
}

export type ToPanel = { translations: Record<string, string> } | { state: PanelState };

export type FromPanel =
  | { type: 'ready' | 'swap' | 'trainVectors' | 'loadVectors' | 'enableMeaning' }
  | { type: 'type'; side: Side; text: string }
  | { type: 'paste' | 'takeSelection' | 'reveal'; side: Side }
  | { type: 'copy'; text: string };
