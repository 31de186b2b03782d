import { isDeepStrictEqual } from 'node:util';
import type { Finding } from '../../../engine/findings/finding';
import { finish, mapInSteps, type Steps } from '../../../engine/math/steps';
import { printable } from '../../../engine/text/printable';
import { OVERVIEW_REQUEST } from '../../../protocol/messages';
import type { Arrangement, Row } from '../../../protocol/overview';
import { problemOf } from '../../../reports/messages';
import type { Workspace } from '../../../workspace/workspace';
import { unlessOvertaken } from '../../beside-typing';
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

function* listedFindings(workspace: Workspace, problems: readonly string[]): Steps<DocumentFindings[]> {
  const copies = workspace.outOfSync();
  const isListed = (finding: Finding): boolean => {
    const problem = problemOf(finding);
    // A conflict with a copy that was left behind is listed under its commit.
    return problems.includes(problem) && (problem !== 'conflict' || hasConflictOfItsOwn(finding, copies));
  };
  return yield* mapInSteps(workspace.index.documents(), (document) => ({
    document,
    findings: workspace.findings(document.path).filter(isListed),
  }));
}

function* nodesOfRoot(root: Root, { by, filters }: Arrangement): Steps<Node[]> {
  const { workspace } = root;
  if (!workspace) return [];
  const viewed = new ViewedRoot(root, workspace);
  const documents = yield* listedFindings(workspace, filters);
  const findings = documents.flatMap((document) => document.findings);
  const listed = by === 'file' ? nodesByFile(viewed, documents) : yield* nodesByGroup(viewed, findings);
  return [
    ...layoutNodes(viewed),
    ...outOfSyncNodes(viewed),
    ...nodesByCommit(viewed),
    ...translationNodes(viewed),
    ...listed,
    ...footerNodes(viewed),
  ];
}

function* topNodes(roots: readonly Root[], arrangement: Arrangement): Steps<Node[]> {
  const nodes: Node[] = [];
  for (const [i, root] of roots.entries()) {
    const ownNodes = yield* nodesOfRoot(root, arrangement);
    // Two roots may have nodes with the same id.
    for (const node of ownNodes) nodes.push({ ...node, id: `${i} ${node.id}` });
  }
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
export function addOverview(context: Context): void {
  const { connection, roots, documents, options } = context;
  const nodesByRowId = new Map<string, Node>();
  let last: { arrangement: Arrangement; nodes: Node[] } | undefined;

  /** If the user edits meanwhile, the last tree stays. The counts that follow the edit have the view ask again. */
  const freshOrLastNodes = async (arrangement: Arrangement): Promise<Node[]> => {
    documents.flush();
    const editsBefore = documents.editCount;
    const fresh = await unlessOvertaken(context, topNodes(roots.all(), arrangement));
    if (fresh) return fresh;
    const wasEdited = documents.editCount !== editsBefore;
    if (wasEdited && last && isDeepStrictEqual(last.arrangement, arrangement)) return last.nodes;
    return finish(topNodes(roots.all(), arrangement));
  };
  const rebuild = async (arrangement: Arrangement): Promise<Node[]> => {
    const nodes = await freshOrLastNodes(arrangement);
    last = { arrangement, nodes };
    nodesByRowId.clear();
    // An empty view shows a message, which has the offer as a button.
    return options.hasCommands && nodes.length > 0 ? [...nodes, ...meaningOfferNodes(roots.all())] : nodes;
  };
  const childrenOf = (rowId: string): Node[] => nodesByRowId.get(rowId)?.children?.() ?? [];

  connection.onRequest(OVERVIEW_REQUEST, async ({ parent, limit, ...arrangement }) => {
    const nodes = parent === undefined ? await rebuild(arrangement) : childrenOf(parent);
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
