import type { Pieces } from '../pieces';
import type { Scan } from '../scan';
import { libraryReport } from './library/library-report';
import { workspaceReport } from './workspace/workspace-report';

/** A report as one page, with no script and nothing to fetch. */
export function htmlPieces(scan: Scan): Pieces {
  return scan.workspace.library.length > 0 ? libraryReport(scan) : workspaceReport(scan);
}
