import type { Location, Position, Range } from 'vscode-languageserver';
import type { Paragraph, Place } from '../engine/index/document';
import type { Finding } from '../engine/findings/finding';
import type { OutOfSyncCopy } from '../engine/sync/out-of-sync';
import type { Workspace } from '../workspace/workspace';
import type { Context } from './context';
import { fileOfUri, rangeOf } from './locations';
import type { Root } from './root';

export interface FindingInRoot {
  finding: Finding;
  root: Root;
  workspace: Workspace;
}

export function isBefore(a: Position, b: Position): boolean {
  return a.line < b.line || (a.line === b.line && a.character < b.character);
}

function touches(place: Place, range: Range): boolean {
  const { start, end } = rangeOf(place);
  return !(isBefore(end, range.start) || isBefore(range.end, start));
}

/** Where a document is in its root, with its latest text indexed. */
function lookUp({ roots, documents }: Context, uri: string): { root: Root; workspace: Workspace; path: string }[] {
  documents.flush();
  const file = fileOfUri(uri);
  const root = roots.ownerOf(file);
  return root.workspace ? [{ root, workspace: root.workspace, path: root.workspace.pathOf(file) }] : [];
}

/** The findings of a document that touch a range. */
export function findingsAt(context: Context, uri: string, range: Range): FindingInRoot[] {
  return lookUp(context, uri).flatMap(({ root, workspace, path }) =>
    workspace.findings(path).flatMap((finding) => (touches(finding.place, range) ? { finding, root, workspace } : [])),
  );
}

export function outOfSyncAt(
  context: Context,
  uri: string,
  range: Range,
): { outOfSyncCopy: OutOfSyncCopy; root: Root }[] {
  return lookUp(context, uri).flatMap(({ root, workspace, path }) =>
    workspace
      .outOfSync(path)
      .flatMap((outOfSyncCopy) => (touches(outOfSyncCopy.paragraph, range) ? { outOfSyncCopy, root } : [])),
  );
}

/** The paragraph in which a location starts. */
export function paragraphAt({ workspace }: Root, { uri, range: { start } }: Location): Paragraph | undefined {
  return workspace?.index
    .document(workspace.pathOf(fileOfUri(uri)))
    ?.paragraphs.find((paragraph) => touches(paragraph, { start, end: start }));
}
