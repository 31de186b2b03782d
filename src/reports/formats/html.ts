import { htmlReport } from '../html/html-report';
import type { Scan } from './reporter';

export function render({ workspace, findings }: Scan): string {
  return htmlReport(workspace, findings);
}
