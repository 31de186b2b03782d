/** The sections below the findings: accepted groups and skipped files. */
import * as l10n from '@vscode/l10n';
import type { Paragraph } from '../../../engine/index/document';
import { clip } from '../../../engine/matching/abridge';
import type { Row } from '../../../protocol/overview';
import type { Workspace } from '../../../workspace/workspace';
import type { Root } from '../../roots/root';
import { leafNodes } from './copy-nodes';
import { type Node, Rank, type RowContent } from './node';
import { DESCRIPTION_LENGTH, placeParts } from './row-parts';

function acceptedNodes(root: Root, { baseline }: Workspace): Node[] {
  if (!baseline) return [];
  const paragraphsByEntry = baseline.paragraphs();
  const rowOfCopy = (copy: Paragraph): RowContent => ({ type: 'copy', ...placeParts(root, copy), description: '' });
  return baseline.entries.map((entry) => ({
    id: entry.id,
    rank: Rank.Other,
    row: () => ({
      type: 'accepted',
      label: entry.keepInSync ? l10n.t('In sync') : `×${entry.copies.flatMap(({ paths }) => paths).length}`,
      description: clip(entry.copies[0].text, DESCRIPTION_LENGTH),
      accepted: [root.uri ?? '', entry.id],
    }),
    children: () => leafNodes(paragraphsByEntry.get(entry) ?? [], rowOfCopy),
  }));
}

function skippedNodes(workspace: Workspace): Node[] {
  return workspace.skipped().map(({ path, reason }) => ({
    id: path,
    rank: Rank.Other,
    row: () => ({ type: 'skipped', label: path, description: reason }),
  }));
}

/** An empty section is left out. */
function section(type: Row['type'], label: string, children: Node[]): Node[] {
  if (children.length === 0) return [];
  const row = { type, label, description: String(children.length) };
  return [{ id: type, rank: Rank.Section, row: () => row, children: () => children }];
}

export function sectionNodes(root: Root, workspace: Workspace): Node[] {
  return [
    ...section('acceptedGroups', l10n.t('Accepted'), acceptedNodes(root, workspace)),
    ...section('skippedFiles', l10n.t('Skipped files'), skippedNodes(workspace)),
  ];
}
