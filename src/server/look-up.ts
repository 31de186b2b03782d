/** Finds what is at a location of the editor. */
import type { Location } from 'vscode-languageserver';
import type { Finding } from '../engine/findings/finding';
import type { Paragraph } from '../engine/index/document';
import type { OutOfSyncCopy } from '../engine/sync/out-of-sync';
import type { Workspace } from '../workspace/workspace';
import type { Context } from './context';
import { rangeOf, touches } from './locations';
import type { Root } from './roots/root';

/** What is underlined at a location. It may be both, or neither. */
export interface Underlined {
  root: Root;
  workspace: Workspace;
  finding: Finding | undefined;
  outOfSyncCopy: OutOfSyncCopy | undefined;
}

/** What `workspace.outOfSync` has for some documents, without the wait for the history of all the others. */
export function outOfSyncIn({ config, baseline, leftBehind }: Workspace, paths: ReadonlySet<string>): OutOfSyncCopy[] {
  if (config.severity.outOfSync === 'off') return [];
  const synced = baseline?.outOfSync().filter(({ place }) => paths.has(place.document.path)) ?? [];
  return [...synced, ...(leftBehind?.copiesIn(paths) ?? [])];
}

/** Answers from the document's latest text, and with nothing while its root has not been read. */
export function underlinedAt({ roots, documents }: Context, { uri, range }: Location): Underlined | undefined {
  documents.flush();
  const file = roots.fileOf(uri);
  const root = roots.ownerOf(file);
  const { workspace } = root;
  if (!workspace) return undefined;
  const path = workspace.pathOf(file);
  return {
    root,
    workspace,
    finding: workspace.findings(path).find(({ place }) => touches(rangeOf(place), range)),
    outOfSyncCopy: outOfSyncIn(workspace, new Set([path])).find(({ place }) => touches(rangeOf(place), range)),
  };
}

/** The paragraph of a root in which a location starts. */
export function paragraphAt({ roots }: Context, { workspace }: Root, { uri, range }: Location): Paragraph | undefined {
  const paragraphs = workspace?.view.paragraphsIn(workspace.pathOf(roots.fileOf(uri)));
  const start = { start: range.start, end: range.start };
  return paragraphs?.find((paragraph) => touches(rangeOf(paragraph), start));
}
