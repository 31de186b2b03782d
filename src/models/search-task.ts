import type { VectorUse } from '../engine/semantic/search';
import type { TaskOptions } from '../platform/time-slices';

export interface SearchTask extends TaskOptions {
  /** None, unless it is given. */
  vectors?: VectorUse;
}
