import type { Finding } from '../../../engine/findings/finding';
import { printable } from '../../../engine/text/printable';
import { OVERVIEW_REQUEST } from '../../../protocol/messages';
import type { Arrangement, Row } from '../../../protocol/overview';
import { problemOf } from '../../../reports/messages';
import type { Workspace } from '../../../workspace/workspace';
import { hasConflictOfItsOwn } from '../../competing-findings';
import type { Context } from '../../context';
import type { Root } from '../../roots/root';
import { nodesByCommit } from './by-commit';
import { type DocumentFindings, nodesByFile } from './by-file';
import { nodesByGroup } from './by-group';
import { outOfSyncNodes } from './copy-nodes';
import { footerNodes } from './footer';
import { layoutNodes } from './layout-nodes';
import { meaningOfferNodes } from './meaning-offer';
import { type Node, Rank } from './node';
import { translationNodes } from './translation-nodes';
import { ViewedRoot } from './viewed-root';

function listedFindings(workspace: Workspace, problems: readonly string[]): DocumentFindings[] {
  const copies = workspace.outOfSync();
  const isListed = (finding: Finding): boolean => {
    const problem = problemOf(finding);
    // A conflict with a copy that was left behind is listed under its commit.
    return problems.includes(problem) && (problem !== 'conflict' || hasConflictOfItsOwn(finding, copies));
  };
  return workspace.index.documents().map((document) => ({
    document,
    findings: workspace.findings(document.path).filter(isListed),
  }));
}

function nodesOfRoot(root: Root, { by, filters }: Arrangement): Node[] {
  const { workspace } = root;
  if (!workspace) return [];
  const viewed = new ViewedRoot(root, workspace);
  const documents = listedFindings(workspace, filters);
  const findings = documents.flatMap((document) => document.findings);
  const listed = by === 'file' ? nodesByFile(viewed, documents) : nodesByGroup(viewed, findings);
  return [
    ...layoutNodes(viewed),
    ...outOfSyncNodes(viewed),
    ...nodesByCommit(viewed),
    ...translationNodes(viewed),
    ...listed,
    ...footerNodes(viewed),
  ];
}

function topNodes(roots: readonly Root[], arrangement: Arrangement): Node[] {
  // Two roots may have nodes with the same id.
  const nodes = roots.flatMap((root, i) =>
    nodesOfRoot(root, arrangement).map((node) => ({ ...node, id: `${i} ${node.id}` })),
  );
  return nodes.sort((a, b) => a.rank - b.rank);
}

function withPrintableTexts(row: Row): Row {
  const { label, description, tooltip } = row;
  return {
    ...row,
    label: printable(label),
    description: printable(description),
    tooltip: tooltip && printable(tooltip),
  };
}

/** Answers for the Duplicates view. The tree that its top level was last made from answers for the levels below. */
export function addOverview({ connection, roots, documents, options }: Context): void {
  const nodesByRowId = new Map<string, Node>();

  const rebuild = (arrangement: Arrangement): Node[] => {
    documents.flush();
    nodesByRowId.clear();
    const nodes = topNodes(roots.all(), arrangement);
    // An empty view shows a message, which has the offer as a button.
    return options.hasCommands && nodes.length > 0 ? [...nodes, ...meaningOfferNodes(roots.all())] : nodes;
  };
  const childrenOf = (rowId: string): Node[] => nodesByRowId.get(rowId)?.children?.() ?? [];

  connection.onRequest(OVERVIEW_REQUEST, ({ parent, limit, ...arrangement }) => {
    const nodes = parent === undefined ? rebuild(arrangement) : childrenOf(parent);
    // The footer stays in sight, however long the list before it.
    const shown = nodes.filter((node, i) => i < limit || node.rank === Rank.Footer);
    const rows: Row[] = [];
    for (const node of shown) {
      const id = `${parent ?? ''}/${node.id}`;
      nodesByRowId.set(id, node);
      rows.push(withPrintableTexts({ ...node.row(), id, hasChildren: node.children !== undefined }));
    }
    return { rows, more: nodes.length - shown.length };
  });
}
