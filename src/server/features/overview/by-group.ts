/** Findings as a list to work through: conflicts, then what merging would save most, and sentence frames last. */
import * as l10n from '@vscode/l10n';
import { type Finding, isOnlyInOtherWords } from '../../../engine/findings/finding';
import type { NearCopies } from '../../../engine/findings/near-copies';
import type { Document } from '../../../engine/index/document';
import { clip } from '../../../engine/matching/abridge';
import { groupBy } from '../../../engine/math/arrays';
import type { Steps } from '../../../engine/math/steps';
import { describeQuietReason } from '../../../reports/row-messages';
import { type GroupRow, type QuietReason, type Row, triageOf } from '../../../reports/triage';
import { conflictNodes } from './conflict-nodes';
import { groupNode } from './group-node';
import { type Node, parentNodes, Rank, type RowContent } from './node';
import { describeSaving, percent, topOf } from './row-parts';
import { sectionNode } from './section-node';
import type { ViewedRoot } from './viewed-root';

const NEAR_COPIES_DESCRIPTION_LENGTH = 200;

function withReason(row: RowContent, reason: QuietReason): RowContent {
  return { ...row, description: `(${describeQuietReason(reason)}) ${row.description}` };
}

function nodeOfRow(viewed: ViewedRoot, row: Row): Node {
  const node = row.kind === 'section' ? sectionNode(viewed, row) : groupNode(viewed, row);
  const { quiet } = row;
  return quiet ? { ...node, row: () => withReason(node.row(), quiet) } : node;
}

function savedWordsOf(rows: readonly Row[]): number {
  return rows.reduce((sum, { savedWords }) => sum + savedWords, 0);
}

function rowOfNearCopies(viewed: ViewedRoot, { representative, copies }: NearCopies, rows: readonly Row[]): RowContent {
  const names = copies.map(
    ({ document, similarity }) => `${viewed.shortPathOf(document.path)} (${percent(similarity)})`,
  );
  return {
    type: 'nearCopies',
    label: viewed.shortPathOf(representative.path),
    description: l10n.t('nearly the same as {0}', clip(names.join(', '), NEAR_COPIES_DESCRIPTION_LENGTH)),
    tooltip: describeSaving(savedWordsOf(rows)),
    location: topOf(viewed.root, representative),
    counterpart: topOf(viewed.root, copies[0].document),
  };
}

function nearCopiesNode(viewed: ViewedRoot, set: NearCopies, rows: readonly Row[]): Node {
  return {
    id: `near ${set.representative.path}`,
    rank: Rank.Other,
    row: () => rowOfNearCopies(viewed, set, rows),
    children: () => rows.map((row) => nodeOfRow(viewed, row)),
  };
}

function setsByDocument(sets: readonly NearCopies[]): Map<Document, NearCopies> {
  const setOf = new Map<Document, NearCopies>();
  for (const set of sets) {
    setOf.set(set.representative, set);
    for (const { document } of set.copies) setOf.set(document, set);
  }
  return setOf;
}

/** The set of documents that holds all of a row. */
function enclosingSet({ findings }: Row, setOf: ReadonlyMap<Document, NearCopies>): NearCopies | undefined {
  const set = setOf.get(findings[0].place.document);
  const holdsAll = findings.every(({ place }) => setOf.get(place.document) === set);
  return holdsAll ? set : undefined;
}

/** Documents that are nearly the same as a whole take one row for all that they share, if that is several rows. */
function duplicateNodes(viewed: ViewedRoot, rows: readonly Row[]): Node[] {
  const setOf = setsByDocument(viewed.workspace.view.nearCopies());
  const listed: { node: Node; savedWords: number }[] = [];
  for (const [set, held] of groupBy(rows, (row) => enclosingSet(row, setOf))) {
    if (set && held.length > 1) {
      listed.push({ node: nearCopiesNode(viewed, set, held), savedWords: savedWordsOf(held) });
    } else {
      for (const row of held) listed.push({ node: nodeOfRow(viewed, row), savedWords: row.savedWords });
    }
  }
  return listed.sort((a, b) => b.savedWords - a.savedWords).map(({ node }) => node);
}

function frameNodes(viewed: ViewedRoot, frames: readonly GroupRow[]): Node[] {
  const row: RowContent = {
    type: 'frames',
    label: l10n.t('Sentence frames'),
    description: String(frames.length),
    tooltip: l10n.t('Sentences that many pages have, each with a name or a value of its own.'),
  };
  const children = frames.map((frame) => groupNode(viewed, frame));
  return parentNodes(Rank.Footer, row, children);
}

function kindOfRow({ findings }: Row): 'copied' | 'reworded' | 'translated' {
  if (!findings.every(isOnlyInOtherWords)) return 'copied';
  return findings.every(({ matches }) => matches[0].kind === 'translated') ? 'translated' : 'reworded';
}

/** Rewordings are hints, and arrive late. Among the other rows they would crowd out the copies, and move them. */
function rewordingNodes(viewed: ViewedRoot, rows: readonly Row[], isExpanded: boolean): Node[] {
  const row: RowContent = { type: 'rewordings', label: l10n.t('Reworded'), description: '', isExpanded };
  const children = rows.map((each) => nodeOfRow(viewed, each));
  return parentNodes(Rank.Footer, row, children);
}

/** The row above them says why they are not worth merging, so they need no reason each. */
function translatedNodes(viewed: ViewedRoot, rows: readonly Row[], isExpanded: boolean): Node[] {
  const row: RowContent = { type: 'translatedGroups', label: l10n.t('Translated'), description: '', isExpanded };
  const children = rows.map((each) => nodeOfRow(viewed, { ...each, quiet: undefined }));
  return parentNodes(Rank.Footer, row, children);
}

export function* nodesByGroup(viewed: ViewedRoot, findings: Finding[]): Steps<Node[]> {
  const { conflicts, rows, frames } = yield* triageOf(viewed.workspace, findings);
  const rowsByKind = groupBy(rows, kindOfRow);
  const copied = rowsByKind.get('copied') ?? [];
  const pressing = copied.filter(({ quiet }) => !quiet);
  const quietRows = copied.filter(({ quiet }) => quiet);
  return [
    ...conflictNodes(viewed, conflicts),
    ...duplicateNodes(viewed, pressing),
    ...quietRows.map((row) => nodeOfRow(viewed, row)),
    ...rewordingNodes(viewed, rowsByKind.get('reworded') ?? [], copied.length === 0),
    ...translatedNodes(viewed, rowsByKind.get('translated') ?? [], copied.length === 0),
    ...frameNodes(viewed, frames),
  ];
}
