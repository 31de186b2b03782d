/** Finds what is at a location of the editor. */
import type { Location } from 'vscode-languageserver';
import type { Finding } from '../engine/findings/finding';
import { comparePlaces, type Paragraph, type Place } from '../engine/index/document';
import type { OutOfSyncCopy } from '../engine/sync/out-of-sync';
import type { Workspace } from '../workspace/workspace';
import type { Context } from './context';
import { cellOf, isBefore, rangeOf, touches } from './locations';
import type { Root } from './roots/root';

/** What is underlined at a location. It may be both, or neither. */
export interface Underlined {
  root: Root;
  workspace: Workspace;
  finding: Finding | undefined;
  outOfSyncCopy: OutOfSyncCopy | undefined;
}

/** What `workspace.outOfSync` has for some documents, without the wait for the history of all the others. */
export function outOfSyncIn(workspace: Workspace, paths: ReadonlySet<string>): OutOfSyncCopy[] {
  const { config, index, baseline, leftBehind } = workspace;
  if (config.severity.outOfSync === 'off') return [];
  const documents = [...paths].flatMap((path) => index.document(path) ?? []);
  const synced = documents.flatMap((document) => baseline?.outOfSyncIn(document) ?? []);
  return [...synced, ...(leftBehind?.copiesIn(paths) ?? [])];
}

/** A test of whether a place of a location's document touches the location. */
function touching({ notebooks }: Context, { uri, range }: Location): (place: Place) => boolean {
  const cell = notebooks.cellNumberOf(uri);
  return (place) => cellOf(place) === cell && touches(rangeOf(place), range);
}

/** Answers from the document's latest text, and with nothing while its root has not been read. */
export function underlinedAt(context: Context, location: Location): Underlined | undefined {
  const { roots, documents } = context;
  documents.flush();
  const file = roots.fileOf(location.uri);
  const root = roots.ownerOf(file);
  const { workspace } = root;
  if (!workspace) return undefined;
  const path = workspace.pathOf(file);
  const isTouched = touching(context, location);
  return {
    root,
    workspace,
    finding: workspace.findings(path).find(({ place }) => isTouched(place)),
    outOfSyncCopy: outOfSyncIn(workspace, new Set([path])).find(({ place }) => isTouched(place)),
  };
}

/** What is underlined first in a selection, which may start before it. */
export function underlinedInSelection(context: Context, { uri, range }: Location): Underlined | undefined {
  const { finding, outOfSyncCopy } = underlinedAt(context, { uri, range }) ?? {};
  const first = [finding?.place, outOfSyncCopy?.place]
    .filter((place) => place !== undefined)
    .sort(comparePlaces)
    .at(0);
  const firstStart = first && rangeOf(first).start;
  const start = firstStart && isBefore(range.start, firstStart) ? firstStart : range.start;
  return first && underlinedAt(context, { uri, range: { start, end: start } });
}

/** The paragraph of a root in which a location starts. */
export function paragraphAt(context: Context, { workspace }: Root, { uri, range }: Location): Paragraph | undefined {
  const paragraphs = workspace?.view.paragraphsIn(workspace.pathOf(context.roots.fileOf(uri)));
  const start = { start: range.start, end: range.start };
  return paragraphs?.find(touching(context, { uri, range: start }));
}
