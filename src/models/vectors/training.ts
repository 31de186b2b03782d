import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import * as z from 'zod/mini';
import { DEFAULT_TRAINING, SkipGram, type ThreadPlan, type TrainingOptions } from '../../engine/word2vec/skip-gram';
import type { WordVectors } from '../../engine/word2vec/word-vectors';
import { validate } from '../../config/schema';
import { InputError } from '../../platform/errors';
import { type TaskOptions, TimeSlices } from '../../platform/time-slices';
import { kernelModule } from './kernel-module';
import { Spool } from './spool';

export interface TrainerJob {
  plan: ThreadPlan;
  options: TrainingOptions;
  thread: number;
  /** The spool, its length, and how much of it a thread takes at a time. */
  descriptor: number;
  length: number;
  chunkSize: number;
  /** By a word's number in the spool: its row in the model or -1, and its chance of being kept. */
  rows: Int32Array;
  chances: Float32Array;
  /** How many chunks the threads have taken. */
  claimed: Int32Array;
}

export type Sentences = Iterable<readonly string[]> | AsyncIterable<readonly string[]>;

const whole = (least: number, most: number): z.ZodMiniNumberFormat => z.int().check(z.gte(least), z.lte(most));
const optionsSchema = z.strictObject({
  vectorSize: whole(1, 2000),
  windowSize: whole(1, 64),
  minCount: whole(0, 1e9),
  maxSentenceLength: whole(2, 1e6),
  numPartitions: whole(1, 256),
  maxIter: whole(1, 10_000),
  stepSize: z.number().check(z.positive(), z.lte(1)),
  seed: whole(0, 2 ** 31),
  negative: whole(0, 100),
  sample: z.number().check(z.gte(0), z.lte(1)),
  subwords: z.boolean(),
});

export function trainingOptions(given: Partial<TrainingOptions>): TrainingOptions {
  const defined = Object.entries<unknown>(given).filter(([, value]) => value !== undefined);
  return validate(
    optionsSchema,
    { ...DEFAULT_TRAINING, numPartitions: availableParallelism(), ...Object.fromEntries(defined) },
    'Options',
  );
}

async function runThreads(jobs: readonly TrainerJob[], { onProgress, signal }: TaskOptions): Promise<void> {
  const [{ claimed, length, chunkSize, options }] = jobs;
  const workers = jobs.map(
    (workerData) => new Worker(new URL('trainer.js', import.meta.url), { workerData, execArgv: [] }),
  );
  const timer = setInterval(
    () => onProgress?.(Math.min(Atomics.load(claimed, 0) / (Math.ceil(length / chunkSize) * options.maxIter), 1)),
    200,
  );
  try {
    await Promise.all(workers.map((worker) => once(worker, 'exit', { signal })));
  } finally {
    clearInterval(timer);
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

/** Trains skip-gram vectors. The sentences are read once. A corpus of fewer than `fewestWords` is refused. */
export async function trainVectors(
  sentences: Sentences,
  given: Partial<TrainingOptions> = {},
  task: TaskOptions = {},
  fewestWords = 0,
): Promise<WordVectors> {
  const options = trainingOptions(given);
  const spool = new Spool();
  try {
    const slices = new TimeSlices();
    for await (const sentence of sentences) {
      spool.add(sentence);
      if (slices.isSpent) await slices.next();
      task.signal?.throwIfAborted();
    }
    spool.finish();
    const { words, counts, descriptor, length } = spool;
    const kept = [...counts.keys()]
      .filter((number) => counts[number] >= options.minCount)
      .sort((a, b) => counts[b] - counts[a]);
    const total = kept.reduce((sum, number) => sum + counts[number], 0);
    if (total < fewestWords)
      throw new InputError(
        `The documents are too small to learn from: they have ${total} usable words, and ${fewestWords} are needed. Load published vectors instead.`,
      );
    if (kept.length < 2)
      throw new InputError(
        `The corpus is too small to learn from: fewer than two words occur ${options.minCount} times.`,
      );

    const model = new SkipGram(
      kernelModule(),
      kept.map((number) => words[number]),
      kept.map((number) => counts[number]),
      options,
    );
    const rows = new Int32Array(words.length).fill(-1);
    kept.forEach((number, row) => (rows[number] = row));
    const common = options.sample * total;
    const chances = Float32Array.from(counts, (count) => (common > 0 ? Math.sqrt(common / count) + common / count : 1));
    // A small corpus still needs many chunks, since the step size falls from one to the next.
    const chunkSize = Math.min(Math.max(Math.ceil(length / 500), 500), 20_000);
    const claimed = new Int32Array(new SharedArrayBuffer(4));
    await runThreads(
      Array.from({ length: options.numPartitions }, (_, thread) => ({
        plan: model.plan(thread),
        options,
        thread,
        descriptor,
        length,
        chunkSize,
        rows,
        chances,
        claimed,
      })),
      task,
    );
    const vectors = model.vectors();
    if (!vectors.transform(vectors.words.slice(0, 100)).every(Number.isFinite))
      throw new InputError('The training diverged. Use a smaller step size.');
    return vectors;
  } finally {
    spool.close();
  }
}
