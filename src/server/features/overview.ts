import { OVERVIEW_REQUEST, type OverviewParams, type Rows } from '../../protocol/overview';
import type { Context } from '../context';
import { type Node, OverviewRows } from './overview-rows';

/** Answers for the Duplicates view. The tree that its top level was last made from answers for the levels below. */
export function addOverview({ connection, roots, documents }: Context): void {
  const known = new Map<string, Node>();
  let top: Node[] = [];

  connection.onRequest(OVERVIEW_REQUEST, (params: OverviewParams): Rows => {
    const { parent, limit } = params;
    if (parent === undefined) {
      documents.flush();
      known.clear();
      top = roots
        .all()
        .flatMap((root, i) =>
          root.workspace
            ? new OverviewRows(root, root.workspace).top(params).map((node) => ({ ...node, id: `${i} ${node.id}` }))
            : [],
        );
      top.sort((a, b) => a.rank - b.rank);
    }
    const nodes = parent === undefined ? top : (known.get(parent)?.children?.() ?? []);
    // The sections at the end stay in sight, however long the list before them.
    const shown = nodes.filter((node, i) => i < limit || node.isSection);
    const rows = shown.map((node) => {
      const id = `${parent ?? ''}/${node.id}`;
      known.set(id, node);
      return { ...node.row(), id, hasChildren: node.children !== undefined };
    });
    return { rows, more: nodes.length - shown.length };
  });
}
