import type { Finding } from '../../engine/duplicates/finding';
import type { Workspace } from '../../workspace/workspace';

/** The first words of a report in a file. They tell it from a document. */
export const REPORT_HEADING = 'DupLens report';

export interface Scan {
  workspace: Workspace;
  findings: Finding[];
  /** The most groups that a report for people shows, or 0 for all. */
  limit: number;
  toFile: boolean;
}

export interface Reporter {
  render: (scan: Scan) => string;
}
