/** Keeps the records of a folder's commits between runs. */
import { DiskCache } from '../documents/disk-cache';
import type { CommitRecord } from '../engine/history/commit-record';

export interface KnownCommits {
  head: string;
  /** Each commit that has been read, as `git rev-list --parents` names it. Deepening a clone changes its parent. */
  lines: string[];
  /** Of those that changed a document, each after its parents. */
  records: CommitRecord[];
}

/** All the hashes are in one array, since a typed array for each file would take longer to load than all the rest. */
interface Packed {
  head: string;
  lines: string;
  records: string;
  hashes: Int32Array;
}

type PackedFile = [earlierPath: string | null, path: string | null, editCount: number, writtenCount: number];
type PackedRecord = [id: string, date: string, subject: string, isFirst: boolean, files: PackedFile[]];

/** Raise it whenever fragments are cut, hashed or paired in another way. */
export const RECORD_FORMAT = 4;
const MOST_CACHED_FOLDERS = 20;

function openCache(): DiskCache<Packed> {
  return new DiskCache('history', MOST_CACHED_FOLDERS);
}

function pack({ head, lines, records }: KnownCommits): Packed {
  const arrays = records.flatMap(({ files }) => files.flatMap(({ edits, written }) => [edits, written]));
  const hashes = new Int32Array(arrays.reduce((sum, { length }) => sum + length, 0));
  let filled = 0;
  for (const array of arrays) {
    hashes.set(array, filled);
    filled += array.length;
  }
  const packed = records.map(({ id, date, subject, isFirst, files }): PackedRecord => {
    const packedFiles = files.map((file): PackedFile => [
      file.earlierPath ?? null,
      file.path ?? null,
      file.edits.length,
      file.written.length,
    ]);
    return [id, date, subject, isFirst, packedFiles];
  });
  return { head, lines: lines.join('\n'), records: JSON.stringify(packed), hashes };
}

function unpack({ head, lines, records, hashes }: Packed): KnownCommits {
  let taken = 0;
  const take = (count: number): Int32Array => {
    taken += count;
    return hashes.subarray(taken - count, taken);
  };
  const unpacked = (JSON.parse(records) as PackedRecord[]).map(([id, date, subject, isFirst, packedFiles]) => {
    const files = packedFiles.map(([earlierPath, path, editCount, writtenCount]) => ({
      earlierPath: earlierPath ?? undefined,
      path: path ?? undefined,
      edits: take(editCount),
      written: take(writtenCount),
    }));
    return { id, date, subject, isFirst, files };
  });
  return { head, lines: lines.split('\n'), records: unpacked };
}

export async function loadCommits(key: unknown): Promise<KnownCommits | undefined> {
  const packed = await openCache().get([RECORD_FORMAT, key]);
  return packed && unpack(packed);
}

export async function saveCommits(key: unknown, commits: KnownCommits): Promise<void> {
  try {
    await openCache().set([RECORD_FORMAT, key], pack(commits));
  } catch {
    // With no cache the next run is slower, and no less right.
  }
}
