/** Findings arranged under their documents. */
import * as l10n from '@vscode/l10n';
import type { Finding } from '../../../engine/findings/finding';
import type { Document } from '../../../engine/index/document';
import { withCommas } from '../../../reports/numbers';
import { rateOf } from '../../../reports/rates';
import { rowOfFinding } from './copy-nodes';
import { leafNodes, type Node, Rank, type RowContent } from './node';
import { excerptOf, percent, topOf } from './row-parts';
import type { ViewedRoot } from './viewed-root';

const LABEL_LENGTH = 40;

export interface DocumentFindings {
  document: Document;
  findings: Finding[];
}

/** Under its file, a copy is known by its text. */
function rowInFile(viewed: ViewedRoot, finding: Finding): RowContent {
  return { ...rowOfFinding(viewed, finding), label: excerptOf(finding.place, LABEL_LENGTH) };
}

function rowOfFile(viewed: ViewedRoot, { document, findings }: DocumentFindings, words: number): RowContent {
  return {
    type: 'file',
    label: viewed.shortPathOf(document.path),
    description: l10n.t('{0} words, {1}', withCommas(Math.round(words)), percent(rateOf([document], findings))),
    tooltip: document.path,
    location: topOf(viewed.root, document),
  };
}

/** The document with the most duplicated words comes first. By rate, every stub with one paragraph would. */
export function nodesByFile(viewed: ViewedRoot, documents: readonly DocumentFindings[]): Node[] {
  const measured = documents
    .filter(({ findings }) => findings.length > 0)
    .map((file) => ({ file, words: file.findings.reduce((sum, { words }) => sum + words, 0) }));
  measured.sort((a, b) => b.words - a.words);
  return measured.map(({ file, words }) => ({
    id: `file ${file.document.path}`,
    rank: Rank.Other,
    row: () => rowOfFile(viewed, file, words),
    children: () => leafNodes(file.findings, (finding) => rowInFile(viewed, finding)),
  }));
}
