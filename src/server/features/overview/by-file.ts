/** Findings arranged under their documents. */
import type { Finding } from '../../../engine/findings/finding';
import type { Document } from '../../../engine/index/document';
import { rateOf } from '../../../reports/rates';
import type { Root } from '../../roots/root';
import { leafNodes, rowOfFinding } from './copy-nodes';
import { type Node, Rank, type RowContent } from './node';
import { excerptOf, percent, topOf } from './row-parts';

const LABEL_LENGTH = 40;

export interface DocumentFindings {
  document: Document;
  findings: Finding[];
}

/** Under its file, a copy is known by its text. */
function rowInFile(root: Root, finding: Finding): RowContent {
  return { ...rowOfFinding(root, finding), label: excerptOf(finding.place, LABEL_LENGTH) };
}

/** The most duplicated document comes first. */
export function nodesByFile(root: Root, documents: readonly DocumentFindings[]): Node[] {
  const rated = documents
    .filter(({ findings }) => findings.length > 0)
    .map(({ document, findings }) => ({ document, findings, rate: rateOf([document], findings) }));
  rated.sort((a, b) => b.rate - a.rate || b.findings.length - a.findings.length);
  return rated.map(({ document, findings, rate }) => ({
    id: `file ${document.path}`,
    rank: Rank.Other,
    row: () => ({
      type: 'file',
      label: `${percent(rate)}  ${document.path}`,
      description: `×${findings.length}`,
      location: topOf(root, document),
    }),
    children: () => leafNodes(findings, (finding) => rowInFile(root, finding)),
  }));
}
