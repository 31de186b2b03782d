import { REPORT_FORMATS, type ReportFormat } from '../formats';
import type { TextOptions } from '../scan';
import type { Across } from './across';
import { acrossHtml } from './html';
import { buildAcrossReport } from './json';
import { acrossText } from './text';

/** The report on submissions. CSV and SARIF list the findings, as for any scan. */
export async function acrossReport(across: Across, format: ReportFormat, options: TextOptions): Promise<string> {
  if (format === 'text') return acrossText(across, options);
  if (format === 'html') return acrossHtml(across);
  if (format === 'json') return `${JSON.stringify(buildAcrossReport(across))}\n`;
  return REPORT_FORMATS[format](across.scan);
}
