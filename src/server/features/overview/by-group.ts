/** Findings arranged under their groups. */
import * as l10n from '@vscode/l10n';
import { type ConflictingMatch, conflictOf, type Finding } from '../../../engine/findings/finding';
import type { FindingsView } from '../../../engine/findings/findings-view';
import type { Document } from '../../../engine/index/document';
import { clip } from '../../../engine/matching/abridge';
import { groupBy } from '../../../engine/math/arrays';
import { labelOf } from '../../../reports/messages';
import { type GroupOverview, overviewOf } from '../../../reports/overview';
import type { Workspace } from '../../../workspace/workspace';
import type { Root } from '../../roots/root';
import { leafNodes, rowOfFinding } from './copy-nodes';
import { type Node, Rank, type RowContent } from './node';
import { DESCRIPTION_LENGTH, excerptOf, percent, placeParts, TOOLTIP_LENGTH, topOf } from './row-parts';

const NEAR_COPIES_DESCRIPTION_LENGTH = 200;

/** Documents that are nearly the same as a whole. */
type NearCopySet = ReturnType<FindingsView['nearCopies']>[number];

function partsOfConflict(
  { place }: Finding,
  match: ConflictingMatch,
): Pick<RowContent, 'mark' | 'label' | 'description' | 'tooltip'> {
  const [{ here, there }] = match.conflicts;
  const sides = [place, match.place];
  return {
    mark: 'conflict',
    label: `${here} ≠ ${there}`,
    description: sides.map((side) => labelOf(side, place)).join(' ≠ '),
    tooltip: sides.map((side) => `\n${labelOf(side)}\n${excerptOf(side, TOOLTIP_LENGTH)}`).join('\n'),
  };
}

function rowOfGroup(root: Root, { original, findings }: GroupOverview): RowContent {
  const conflicting = findings.find(conflictOf);
  const match = conflicting && conflictOf(conflicting);
  if (match) return { type: 'group', ...placeParts(root, original), ...partsOfConflict(conflicting, match) };
  const kinds = findings.map(({ matches }) => matches[0].kind);
  const tellingKind = kinds.find((kind) => kind !== 'identical') ?? 'identical';
  return {
    type: 'group',
    mark: tellingKind,
    ...placeParts(root, original),
    // The short part is the label: the side bar is narrow, and a description after a long label would never be seen.
    label: `×${findings.length}`,
    description: excerptOf(original, DESCRIPTION_LENGTH),
  };
}

function conflictsFirst(findings: readonly Finding[]): Finding[] {
  return [...findings.filter(conflictOf), ...findings.filter((finding) => !conflictOf(finding))];
}

function groupNode(root: Root, overview: GroupOverview): Node {
  return {
    id: overview.group.id,
    rank: overview.hasConflict ? Rank.Conflict : Rank.Other,
    row: () => rowOfGroup(root, overview),
    children: () => leafNodes(conflictsFirst(overview.findings), (finding) => rowOfFinding(root, finding)),
  };
}

function nearCopiesNode(root: Root, { representative, copies }: NearCopySet, groups: readonly GroupOverview[]): Node {
  const names = copies.map(({ document, similarity }) => `${document.path} (${percent(similarity)})`);
  return {
    id: `near ${representative.path}`,
    rank: Rank.NearCopies,
    row: () => ({
      type: 'nearCopies',
      label: representative.path,
      description: l10n.t('nearly the same as {0}', clip(names.join(', '), NEAR_COPIES_DESCRIPTION_LENGTH)),
      location: topOf(root, representative),
      counterpart: topOf(root, copies[0].document),
    }),
    children: () => groups.map((group) => groupNode(root, group)),
  };
}

function setsByDocument(sets: readonly NearCopySet[]): Map<Document, NearCopySet> {
  const setOf = new Map<Document, NearCopySet>();
  for (const set of sets) {
    setOf.set(set.representative, set);
    for (const { document } of set.copies) setOf.set(document, set);
  }
  return setOf;
}

/** The set that a group is listed under: the one that holds all of it. A conflict is never tucked away. */
function enclosingSet(group: GroupOverview, setOf: ReadonlyMap<Document, NearCopySet>): NearCopySet | undefined {
  if (group.hasConflict) return undefined;
  const set = setOf.get(group.findings[0].place.document);
  const holdsAll = group.findings.every(({ place }) => setOf.get(place.document) === set);
  return holdsAll ? set : undefined;
}

export function nodesByGroup(root: Root, workspace: Workspace, findings: Finding[]): Node[] {
  const sets = workspace.view.nearCopies();
  const setOf = setsByDocument(sets);
  const groupsBySet = groupBy(overviewOf(workspace, findings), (group) => enclosingSet(group, setOf));
  const inNoSet = groupsBySet.get(undefined) ?? [];
  const nodes = inNoSet.map((group) => groupNode(root, group));
  for (const set of sets) {
    const groups = groupsBySet.get(set);
    if (groups) nodes.push(nearCopiesNode(root, set, groups));
  }
  return nodes;
}
