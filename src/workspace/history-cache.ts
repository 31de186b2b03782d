/** Keeps what history showed of a workspace, for a later scan of the same texts at the same commits. */
import { createHash } from 'node:crypto';
import { isAbsolute } from 'node:path';
import { DiskCache } from '../documents/disk-cache';
import type { MergeInput } from '../engine/edits/merge';
import type { LackedEdit } from '../engine/history/left-behind';
import type { Document, Place } from '../engine/index/document';
import type { Span } from '../engine/text/span';
import { headOf } from '../git/history';
import { RECORD_FORMAT } from '../git/record-cache';
import { repositoriesOf } from '../git/repositories';
import type { Conclusions } from './left-behind';
import type { Workspace } from './workspace';

/** A place, by its document's number in the index. */
interface StoredPlace extends Span {
  document: number;
}

interface StoredEdit extends Omit<LackedEdit, 'merge'> {
  merge: Omit<MergeInput, 'changed' | 'stale'> & { changed: StoredPlace; stale: StoredPlace };
}

interface Stored {
  state: string;
  edits: StoredEdit[];
  asWritten: Int32Array;
}

const MOST_CACHED_WORKSPACES = 20;

function openCache(): DiskCache<Stored> {
  return new DiskCache('left-behind', MOST_CACHED_WORKSPACES);
}

function keyOf({ base, targets, library }: Workspace): unknown {
  return [RECORD_FORMAT, base, targets, library];
}

function digestOf(workspace: Workspace): string {
  const hash = createHash('sha1').update(JSON.stringify(workspace.config));
  for (const { path, text } of workspace.index.documents()) {
    hash.update(`${path}\0${text.length}\0`).update(text, 'utf16le');
  }
  return hash.digest('hex');
}

/**
 * All that the conclusions depend on. Nothing where that is not known: a shallow clone can be deepened, and a
 * boilerplate file edited.
 */
export async function stateOf(workspace: Workspace): Promise<string | undefined> {
  const files = workspace.index.paths().map((path) => workspace.fileOf(path));
  const tops = [...repositoriesOf(files.filter((file) => isAbsolute(file))).keys()];
  if (tops.length === 0 || workspace.config.boilerplate.length > 0) return undefined;
  const reading = Promise.all(tops.map((top) => headOf(top)));
  const digest = digestOf(workspace);
  const heads = await reading;
  return heads.some(({ isShallow }) => isShallow) ? undefined : JSON.stringify([digest, heads]);
}

export async function loadConclusions(workspace: Workspace, state: string): Promise<Conclusions | undefined> {
  const stored = await openCache().get(keyOf(workspace));
  if (stored?.state !== state) return undefined;
  const documents = workspace.index.documents();
  const placeOf = (place: StoredPlace): Place => ({ ...place, document: documents[place.document] });
  const edits = stored.edits.map(({ merge, ...edit }) => ({
    ...edit,
    merge: { ...merge, changed: placeOf(merge.changed), stale: placeOf(merge.stale) },
  }));
  return { edits, asWritten: stored.asWritten };
}

export async function saveConclusions(workspace: Workspace, state: string, conclusions: Conclusions): Promise<void> {
  const numbers = new Map<Document, number>(workspace.index.documents().map((document, i) => [document, i]));
  const storedOf = ({ document, start, end }: Place): StoredPlace => ({
    document: numbers.get(document) ?? 0,
    start,
    end,
  });
  const edits = conclusions.edits.map(({ merge, ...edit }) => ({
    ...edit,
    merge: { ...merge, changed: storedOf(merge.changed), stale: storedOf(merge.stale) },
  }));
  try {
    await openCache().set(keyOf(workspace), { state, edits, asWritten: conclusions.asWritten });
  } catch {
    // With no cache the next run is slower, and no less right.
  }
}
