/** Changes to files as a patch for `git apply`. */
import { formatPatch, structuredPatch } from 'diff';
import type { Change } from '../documents/file-changes';
import { relativePath } from '../platform/paths';

const CONTEXT_LINES = 3;

/** A patch to be read, with paths that count from `root`. */
export function textDiff(changes: readonly Change<string>[], root: string): string {
  const diffOf = ({ file, before, after }: Change<string>): string => {
    const path = relativePath(root, file);
    const patch = structuredPatch(`a/${path}`, `b/${path}`, before, after, '', '', { context: CONTEXT_LINES });
    return formatPatch({ ...patch, isGit: true });
  };
  return changes.map(diffOf).join('');
}

/** A patch to be applied. Git compares bytes, so the lines of each file stay in its own encoding. */
export function byteDiff(changes: readonly Change<Buffer>[], root: string): Buffer {
  // Latin-1 has a character for each byte. File names are written in ASCII, with escapes.
  const asLatin1 = changes.map(({ file, before, after }) => ({
    file,
    before: before.toString('latin1'),
    after: after.toString('latin1'),
  }));
  return Buffer.from(textDiff(asLatin1, root), 'latin1');
}
