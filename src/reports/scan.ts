import type { Finding } from '../engine/findings/finding';
import type { Workspace } from '../workspace/workspace';

/** What a report is made from. */
export interface Scan {
  workspace: Workspace;
  findings: readonly Finding[];
}

/** How a scan is shown as text. The other formats always hold everything. */
export interface TextOptions {
  /** The most items of each list, or 0 for all. */
  limit: number;
  /** The highest duplication rate that passes, as a share. */
  maxRate: number | undefined;
  /** A report in a file gets a heading, by which it is later told from a document. */
  hasHeading: boolean;
  isColoured: boolean;
}
