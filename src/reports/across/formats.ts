import { REPORT_FORMATS, type ReportFormat } from '../formats';
import { jsonPieces } from '../json-pieces';
import { inOnePiece, type Pieces } from '../pieces';
import type { TextOptions } from '../scan';
import type { Across } from './across';
import { acrossHtmlPieces } from './html';
import { lazyAcrossReport } from './json';
import { acrossText } from './text';

/** The report on submissions. The other formats list the findings, as for any scan. */
export async function acrossReport(across: Across, format: ReportFormat, options: TextOptions): Promise<Pieces> {
  if (format === 'text') return inOnePiece(acrossText(across, options));
  if (format === 'html') return acrossHtmlPieces(across);
  if (format === 'json') return jsonPieces(lazyAcrossReport(across));
  return REPORT_FORMATS[format](across.scan, options);
}
