/** The rows below the findings: what was accepted, and the files that were skipped. */
import * as l10n from '@vscode/l10n';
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

function skippedNodes({ workspace }: ViewedRoot): Node[] {
  return workspace.skipped().map(({ path, reason }) => ({
    id: path,
    rank: Rank.Other,
    row: () => ({ type: 'skipped', label: fileNameOf(path), description: reason, tooltip: path }),
  }));
}

function countedNodes(type: Row['type'], label: string, children: Node[]): Node[] {
  return parentNodes(Rank.Footer, { type, label, description: String(children.length) }, children);
}

export function footerNodes(viewed: ViewedRoot): Node[] {
  return [
    ...countedNodes('acceptedGroups', l10n.t('Accepted'), [...acceptedNodes(viewed), ...meantDifferenceNodes(viewed)]),
    ...countedNodes('skippedFiles', l10n.t('Skipped files'), skippedNodes(viewed)),
  ];
}
