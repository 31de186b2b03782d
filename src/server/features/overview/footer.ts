/** The rows below the findings: what was accepted, and the files that were skipped. */
import * as l10n from '@vscode/l10n';
import { type SkippedLine, skippedLines } from '../../../documents/skipped-lines';
import type { Paragraph } from '../../../engine/index/document';
import { clip } from '../../../engine/matching/abridge';
import { idOfDifference } from '../../../engine/sync/meant-differences';
import { oneLine } from '../../../engine/text/markup';
import { fileNameOf } from '../../../engine/text/paths';
import type { Row } from '../../../protocol/overview';
import { leafNodes, type Node, parentNodes, Rank, type RowContent } from './node';
import { DESCRIPTION_LENGTH, placeParts } from './row-parts';
import type { ViewedRoot } from './viewed-root';

function acceptedNodes(viewed: ViewedRoot): Node[] {
  const { baseline } = viewed.workspace;
  if (!baseline) return [];
  const paragraphsByEntry = baseline.paragraphs();
  const rowOfCopy = (copy: Paragraph): RowContent => ({ type: 'copy', ...placeParts(viewed, copy), description: '' });
  return baseline.entries.map((entry) => ({
    id: entry.id,
    rank: Rank.Other,
    row: () => ({
      type: 'accepted',
      label: entry.keepInSync ? l10n.t('In sync') : `×${entry.copies.flatMap(({ paths }) => paths).length}`,
      description: clip(entry.copies[0].text, DESCRIPTION_LENGTH),
      accepted: [viewed.root.uri ?? '', entry.id],
    }),
    children: () => leafNodes(paragraphsByEntry.get(entry) ?? [], rowOfCopy),
  }));
}

function meantDifferenceNodes({ root, workspace }: ViewedRoot): Node[] {
  const differences = workspace.baseline?.meantDifferences ?? [];
  return leafNodes(differences, (difference) => ({
    type: 'accepted',
    label: l10n.t('Meant to differ'),
    description: clip(oneLine(difference.text), DESCRIPTION_LENGTH),
    tooltip: `${difference.keptIn} ≠ ${difference.changedIn}`,
    accepted: [root.uri ?? '', idOfDifference(difference)],
  }));
}

/** A file, or a kind of document with its files under it. */
function skippedNode({ paths, subject, reason }: SkippedLine): Node {
  const [id] = paths;
  const rowOfFile = (path: string): RowContent => ({
    type: 'skipped',
    label: fileNameOf(path),
    description: paths.length === 1 ? reason : '',
    tooltip: path,
  });
  if (paths.length === 1) return { id, rank: Rank.Other, row: () => rowOfFile(id) };
  const row: RowContent = { type: 'skippedFiles', label: subject, description: reason, tooltip: reason };
  return { id, rank: Rank.Other, row: () => row, children: () => leafNodes(paths, rowOfFile) };
}

function countedNodes(type: Row['type'], label: string, children: Node[], count = children.length): Node[] {
  return parentNodes(Rank.Footer, { type, label, description: String(count) }, children);
}

export function footerNodes(viewed: ViewedRoot): Node[] {
  const skipped = viewed.workspace.skipped();
  return [
    ...countedNodes('acceptedGroups', l10n.t('Accepted'), [...acceptedNodes(viewed), ...meantDifferenceNodes(viewed)]),
    ...countedNodes('skippedFiles', l10n.t('Skipped files'), skippedLines(skipped).map(skippedNode), skipped.length),
  ];
}
