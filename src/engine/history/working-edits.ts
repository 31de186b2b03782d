/** The edits that are not committed, laid on top of those that are. */
import type { Document } from '../index/document';
import { changeBetween, type VersionChange, writtenBy } from './fragment-edits';
import type { FollowedEdit } from './past';

/** The documents that differ from an earlier version, each with its text there. A new one has none. */
export type EarlierVersions = ReadonlyMap<Document, string | undefined>;

export interface WorkingEdit extends FollowedEdit {
  /** The source of the fragment or the sentence before the edit. It is known only if that is not committed. */
  earlier?: { source: string; isWhole: boolean };
}

const changes = new WeakMap<Document, { earlier: string; change: VersionChange }>();

function changeOf(document: Document, earlier: string): VersionChange {
  const known = changes.get(document);
  if (known?.earlier === earlier) return known.change;
  const change = changeBetween(earlier, document.text, { followsRewrites: true });
  changes.set(document, { earlier, change });
  return change;
}

/** Every edit that may have left a copy behind, oldest first, each with what its fragment is at present. */
export function editsUpToNow(past: readonly FollowedEdit[], versions: EarlierVersions): WorkingEdit[] {
  const changed = Array.from(versions, ([document, earlier = '']) => ({
    path: document.path,
    earlier,
    ...changeOf(document, earlier),
  }));
  const written = new Map(writtenBy(changed).map((hashes, i) => [changed[i].path, new Set(hashes)]));
  const wasNotJustWritten = (path: string, hash: number): boolean => !written.get(path)?.has(hash);
  const successors = new Map(
    changed.map(({ path, edits }) => [path, new Map(edits.map(({ before, after }) => [before.hash, after.hash]))]),
  );

  const committed = past.map((edit) => ({
    ...edit,
    after: successors.get(edit.path)?.get(edit.after) ?? edit.after,
    hadText: (other: string) => edit.hadText(other) && wasNotJustWritten(other, edit.before),
  }));
  const uncommitted = changed.flatMap(({ path, earlier, edits, gained }) =>
    edits.map(({ before, after, isWhole }) => ({
      path,
      before: before.hash,
      after: after.hash,
      writtenWith: gained.length,
      hadText: (other: string) => wasNotJustWritten(other, before.hash),
      earlier: { source: earlier.slice(before.start, before.end), isWhole },
    })),
  );
  return [...committed, ...uncommitted].filter(({ before, after }) => before !== after);
}
