/** A group of copies that agree, and that are in no section. */
import * as l10n from '@vscode/l10n';
import { isGroupInOtherWords, isGroupOfTranslations, paragraphsOf } from '../../../engine/findings/groups';
import type { Paragraph } from '../../../engine/index/document';
import { labelOf } from '../../../reports/messages';
import type { GroupRow } from '../../../reports/triage';
import type { Workspace } from '../../../workspace/workspace';
import { copyNodes } from './copy-nodes';
import { type Node, Rank, type RowContent } from './node';
import { DESCRIPTION_LENGTH, describeSaving, excerptOf, placeList, placeParts, TOOLTIP_LENGTH } from './row-parts';
import type { ViewedRoot } from './viewed-root';

/** A row leaves out the copies that are accepted, and those that stand in a section. */
function describeCount({ baseline, view }: Workspace, { group, findings }: GroupRow): string {
  if (findings.length === 1) return l10n.t('1 more copy');
  const isAccepted = (paragraph: Paragraph): boolean => {
    const finding = baseline && view.findingOf(paragraph);
    return finding !== undefined && baseline?.accepts(finding) === true;
  };
  return paragraphsOf(group).some(isAccepted) ? l10n.t('{0} more copies', findings.length) : `×${findings.length}`;
}

function rowOfGroup(viewed: ViewedRoot, row: GroupRow): RowContent {
  const { group, original, findings, savedWords } = row;
  const kinds = findings.map(({ matches }) => matches[0].kind);
  const places = placeList(findings.map(({ place }) => labelOf(place)));
  const saving = isGroupOfTranslations(group) ? [] : [describeSaving(savedWords)];
  return {
    type: 'group',
    mark: kinds.find((kind) => kind !== 'identical') ?? 'identical',
    ...placeParts(viewed, original),
    // The short part is the label: the side bar is narrow, and a description after a long label would never be seen.
    label: describeCount(viewed.workspace, row),
    description: excerptOf(original, DESCRIPTION_LENGTH),
    tooltip: [excerptOf(original, TOOLTIP_LENGTH), places, ...saving].join('\n\n'),
    extraction: isGroupInOtherWords(group) ? undefined : [viewed.root.checkableLocationOf(original), 'paragraph'],
  };
}

export function groupNode(viewed: ViewedRoot, row: GroupRow): Node {
  return {
    id: row.group.id,
    rank: Rank.Other,
    row: () => rowOfGroup(viewed, row),
    children: () => copyNodes(viewed, row.findings),
  };
}
