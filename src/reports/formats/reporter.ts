import type { Finding } from '../../engine/findings/finding';
import type { Workspace } from '../../workspace/workspace';

/** The first words of a report in a file. They tell it from a document. */
export const REPORT_HEADING = 'DupLens report';

/** Whether a file is a report in any format. */
export function isReport(text: string): boolean {
  return [
    REPORT_HEADING,
    '{"schema":',
    '{"$schema":',
    'path,line,',
    '<!DOCTYPE html>\n<!-- duplens-disable-file -->',
  ].some((start) => text.startsWith(start));
}

export interface Scan {
  workspace: Workspace;
  findings: Finding[];
  /** The most groups that a report for people shows, or 0 for all. */
  limit: number;
  /** The pass mark, as a share. */
  maxRate: number | undefined;
  toFile: boolean;
}

export interface Reporter {
  render: (scan: Scan) => string;
}
