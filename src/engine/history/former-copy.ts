import type { Spot } from './spots';
import type { WorkingEdit } from './working-edits';

/** One edited fragment, and one other place that has its earlier text. */
export interface FormerCopy {
  edit: WorkingEdit;
  changed: Spot;
  stale: Spot;
  /** What the changed part said before. */
  earlier: string;
  /** How many places still have that text. */
  copyCount: number;
}
