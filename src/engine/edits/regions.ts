import type { TokenisedSource } from '../inline/tokens';
import type { Span } from '../text/span';

/** The three texts of a merge. Without an earlier text, the stale copy is its own base. */
export interface MergeTexts {
  earlier: TokenisedSource | undefined;
  changed: TokenisedSource;
  stale: TokenisedSource;
}

/** Where the three texts are not all the same, as tokens of each. Between regions they are the same. */
export interface Region {
  earlier: Span;
  changed: Span;
  stale: Span;
  /** `missing`: the stale copy lacks this change. `own`: its text here stays. `clash`: each changed it its own way. */
  state: 'missing' | 'own' | 'clash';
}
