/** Between the protocol's URIs and ranges, and the workspace's files and offsets. */
import type { Range } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import type { Place } from '../engine/index/document';
import { EXTRACTED_SCHEME, EXTRACTED_SUFFIX } from '../protocol/messages';
import { realPath } from '../platform/paths';

/** The real path of a file, or the URI itself for a document that is not on disk. */
export function fileOfUri(uri: string): string {
  if (uri.startsWith(`${EXTRACTED_SCHEME}:`))
    return realPath(URI.parse(uri).with({ scheme: 'file' }).fsPath.slice(0, -EXTRACTED_SUFFIX.length));
  return uri.startsWith('file:') ? realPath(URI.parse(uri).fsPath) : uri;
}

export function rangeOf({ document, start, end }: Place): Range {
  const [from, to] = [document.positionAt(start), document.positionAt(end)];
  return {
    start: { line: from.line - 1, character: from.column - 1 },
    end: { line: to.line - 1, character: to.column - 1 },
  };
}
