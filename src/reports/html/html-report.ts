import type { Scan } from '../scan';
import { libraryReport } from './library/library-report';
import { workspaceReport } from './workspace/workspace-report';

/** A report as one page, with no script and nothing to fetch. */
export function htmlReport(scan: Scan): string {
  return scan.workspace.library.length > 0 ? libraryReport(scan) : workspaceReport(scan);
}
