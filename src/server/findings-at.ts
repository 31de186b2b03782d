import type { Position, Range } from 'vscode-languageserver';
import type { Finding } from '../engine/duplicates/finding';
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

/** The findings of a document as it is now, or those of them that touch a range. */
export function findingsAt({ roots, documents }: Context, uri: string, range?: Range): FindingInRoot[] {
  documents.flush();
  const file = fileOfUri(uri);
  const root = roots.ownerOf(file);
  const { workspace } = root;
  const touches = ({ start, end }: Range): boolean => !range || !(isBefore(end, range.start) || isBefore(range.end, start));
  return workspace?.findings(workspace.pathOf(file)).flatMap((finding) => (touches(rangeOf(finding.place)) ? { finding, root, workspace } : [])) ?? [];
}
