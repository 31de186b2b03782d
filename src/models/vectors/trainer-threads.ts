import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { TrainedModel } from '../../engine/word2vec/trained-model';
import type { TaskOptions } from '../../platform/time-slices';
import type { SharedWork, TrainerJob } from './trainer-job';

const PROGRESS_INTERVAL_MS = 200;

function startThread(job: TrainerJob): Worker {
  return new Worker(new URL('trainer.js', import.meta.url), { workerData: job, execArgv: [] });
}

function shareDone({ chunksTaken, chunkCount, options }: SharedWork): number {
  return Math.min(Atomics.load(chunksTaken, 0) / (chunkCount * options.maxIter), 1);
}

/** Trains the model in place. No thread outlives the call, even if it is cancelled. */
export async function runTrainerThreads(model: TrainedModel, work: SharedWork, task: TaskOptions): Promise<void> {
  const jobs = Array.from({ length: work.options.numPartitions }, (_, thread) => ({
    ...work,
    thread,
    plan: model.plan(thread),
  }));
  const workers = jobs.map(startThread);
  const timer = setInterval(() => task.onProgress?.(shareDone(work)), PROGRESS_INTERVAL_MS);
  try {
    await Promise.all(workers.map((worker) => once(worker, 'exit', { signal: task.signal })));
  } finally {
    clearInterval(timer);
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
