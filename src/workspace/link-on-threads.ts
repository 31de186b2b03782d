/** Uses the other cores to link a large index, ahead of a report on all of it. */
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { claimBatchOf, type LinkingJob } from '../engine/index/shared-linking';
import type { Workspace } from './workspace';

/** With fewer, a thread spends on starting and on its own index what it saves. It is about 10 MB of Chinese prose. */
const FEWEST_UNITS = 3_000_000;
/** Each has its own index of shingles, so more would cost too much memory. */
const MOST_OTHER_THREADS = 3;

async function shareOfThread(job: LinkingJob): Promise<Int32Array> {
  const thread = new Worker(new URL('linker.js', import.meta.url), { workerData: job });
  const [share] = (await once(thread, 'message')) as [Int32Array];
  return share;
}

/** It does nothing where only a part of the index is reported on, since the rest need never be linked. */
export async function linkOnThreads({ index, isOneSided }: Workspace): Promise<void> {
  if (isOneSided) return;
  const threadCount = Math.min(availableParallelism() - 1, MOST_OTHER_THREADS);
  const linking = index.sharedLinking();
  if (threadCount === 0 || linking.unitCount < FEWEST_UNITS) return;
  const job = linking.job();
  const shares = Promise.all(Array.from({ length: threadCount }, () => shareOfThread(job)));
  linking.linkOwnShare(claimBatchOf(job));
  // A thread may run out of memory. This one then does all of the work, with the same result.
  linking.finish(await shares.catch(() => undefined));
}
