import { buildReport } from '../report';
import type { Scan } from './reporter';

export function render({ workspace, findings }: Scan): string {
  return `${JSON.stringify(buildReport(workspace, findings))}\n`;
}
