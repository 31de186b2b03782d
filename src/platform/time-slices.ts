import { setImmediate } from 'node:timers/promises';
import type { Steps } from '../engine/math/steps';

const SLICE_MS = 20;

/** Cuts a long loop into slices, so that messages are answered between them. */
export class TimeSlices {
  #deadline = performance.now() + SLICE_MS;

  get isSpent(): boolean {
    return performance.now() > this.#deadline;
  }

  async next(): Promise<void> {
    await setImmediate();
    this.#deadline = performance.now() + SLICE_MS;
  }
}

export interface TaskOptions {
  /** With the share that is done, from 0 to 1. */
  onProgress?: (done: number) => void;
  signal?: AbortSignal;
}

/** Runs steps in slices. It rejects if the signal is aborted. */
export async function runSliced<Result>(
  steps: Steps<Result>,
  { onProgress, signal }: TaskOptions = {},
): Promise<Result> {
  const slices = new TimeSlices();
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (!slices.isSpent) continue;
    onProgress?.(step.value);
    await slices.next();
    signal?.throwIfAborted();
  }
}
