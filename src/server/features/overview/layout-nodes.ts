/** The first rows of the view: what was set aside, and the way to change that. */
import * as l10n from '@vscode/l10n';
import { describeLayout, type LayoutNote } from '../../../reports/layout';
import { leafNodes, type Node, Rank, type RowContent } from './node';
import type { ViewedRoot } from './viewed-root';

function rowOfPath(path: string): RowContent {
  return { type: 'setAsidePath', label: path, description: '' };
}

function noteNode({ text, paths }: LayoutNote, i: number): Node {
  return {
    id: `layout ${i}`,
    rank: Rank.SetAside,
    row: () => ({ type: 'layoutNote', label: text, description: '' }),
    children: paths.length > 0 ? () => leafNodes(paths, rowOfPath) : undefined,
  };
}

export function layoutNodes({ workspace }: ViewedRoot): Node[] {
  const notes = describeLayout(workspace);
  const advice = notes.pop();
  if (!advice) return [];
  const row: RowContent = {
    type: 'changeLayout',
    label: l10n.t('Change these guesses…'),
    description: '',
    tooltip: advice.text,
  };
  return [...notes.map(noteNode), { id: row.type, rank: Rank.SetAside, row: () => row }];
}
