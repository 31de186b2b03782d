/** What one commit did to the fragments of its documents. It holds no text of theirs, and never changes. */
import type { Steps } from '../math/steps';
import { changeBetween, type VersionChange, writtenBy } from './fragment-edits';

export interface Commit {
  id: string;
  /** The author's, as 2024-03-02. */
  date: string;
  subject: string;
}

/** The changed stretches of one file, with enough around them to make their fragments whole. */
export interface FileDiff {
  /** Missing for a new file. */
  earlierPath: string | undefined;
  /** Missing for a deleted one. */
  path: string | undefined;
  earlier: string;
  later: string;
}

export interface FileRecord extends Pick<FileDiff, 'earlierPath' | 'path'> {
  /** The hash of each edited fragment, and then that of what it became. */
  edits: Int32Array;
  /** The hashes of the fragments that were written here, and not moved from another file. */
  written: Int32Array;
}

export interface CommitRecord extends Commit {
  /** Whether it has no parent, at least in this clone, so that nothing is known of how its texts came about. */
  isFirst: boolean;
  files: FileRecord[];
}

export function* recordFiles(diffs: readonly FileDiff[]): Steps<FileRecord[]> {
  const changes: VersionChange[] = [];
  for (const { earlier, later } of diffs) {
    changes.push(changeBetween(earlier, later));
    yield changes.length / diffs.length;
  }
  const written = writtenBy(changes);
  return diffs.map(({ earlierPath, path }, i) => ({
    earlierPath,
    path,
    edits: Int32Array.from(changes[i].edits.flatMap(({ before, after }) => [before.hash, after.hash])),
    written: Int32Array.from(written[i]),
  }));
}
