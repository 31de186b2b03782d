import { jsonPieces } from './json-pieces';
import { inOnePiece, type Pieces } from './pieces';
import type { Scan, TextOptions } from './scan';

/** The formats of a scan's report. Each loads its code only when it is asked for. */
export const REPORT_FORMATS = {
  async text(scan, options) {
    const { textReport } = await import('./text/text-report');
    return inOnePiece(textReport(scan, options));
  },
  async json(scan) {
    const { lazyReport } = await import('./report');
    return jsonPieces(lazyReport(scan));
  },
  async sarif(scan, options) {
    const { sarifReport } = await import('./sarif-report');
    return sarifReport(scan, options.warn);
  },
  async github(scan) {
    const { githubReport } = await import('./github-report');
    return githubReport(scan);
  },
  async html(scan) {
    const { htmlPieces } = await import('./html/html-report');
    return htmlPieces(scan);
  },
  async csv(scan) {
    const { csvReport } = await import('./csv-report');
    return csvReport(scan);
  },
} satisfies Record<string, (scan: Scan, options: TextOptions) => Promise<Pieces>>;

export type ReportFormat = keyof typeof REPORT_FORMATS;
