import type { Scan, TextOptions } from './scan';

/** The formats of a scan's report. Each loads its code only when it is asked for. */
export const REPORT_FORMATS = {
  async text(scan, options) {
    const { textReport } = await import('./text/text-report');
    return textReport(scan, options);
  },
  async json(scan) {
    const { buildReport } = await import('./report');
    return `${JSON.stringify(buildReport(scan))}\n`;
  },
  async sarif(scan) {
    const { sarifReport } = await import('./sarif-report');
    return sarifReport(scan);
  },
  async html(scan) {
    const { htmlReport } = await import('./html/html-report');
    return htmlReport(scan);
  },
  async csv(scan) {
    const { csvReport } = await import('./csv-report');
    return csvReport(scan);
  },
} satisfies Record<string, (scan: Scan, options: TextOptions) => Promise<string>>;

export type ReportFormat = keyof typeof REPORT_FORMATS;
