/** Gives the patches of files that are not in UTF-8 their two sides, from the whole of each version. */
import { readBlobs, textOfBlob } from './blobs';
import type { CommitPatch, FilePatch } from './patch-reader';

/** Each batch starts Git twice, and has all its versions in memory at once. */
const FILES_PER_BATCH = 200;

function unreadFilesOf({ diffs }: CommitPatch): FilePatch[] {
  return diffs.filter(({ blobs }) => blobs);
}

async function readSides(folder: string, files: readonly FilePatch[], encoding?: string): Promise<void> {
  const ids = new Set(files.flatMap(({ blobs }) => Object.values(blobs ?? {})));
  const texts = new Map<string, string | undefined>();
  for (const [id, bytes] of await readBlobs(folder, [...ids])) {
    texts.set(id, await textOfBlob(bytes, undefined, encoding));
  }
  for (const file of files) {
    if (!file.blobs) continue;
    file.earlier = texts.get(file.blobs.earlier) ?? '';
    file.later = texts.get(file.blobs.later) ?? '';
  }
}

/** A commit with such a file waits for its batch, so the commits may come in another order. */
export async function* withWholeTexts(
  folder: string,
  commits: AsyncIterable<CommitPatch>,
  encoding?: string,
): AsyncGenerator<CommitPatch> {
  const waiting: CommitPatch[] = [];
  const unread: FilePatch[] = [];
  for await (const commit of commits) {
    const files = unreadFilesOf(commit);
    if (files.length === 0) {
      yield commit;
      continue;
    }
    waiting.push(commit);
    unread.push(...files);
    if (unread.length < FILES_PER_BATCH) continue;
    await readSides(folder, unread.splice(0), encoding);
    yield* waiting.splice(0);
  }
  await readSides(folder, unread, encoding);
  yield* waiting;
}
