import { setImmediate } from 'node:timers/promises';
import type { Steps } from '../engine/math/steps';

const SLICE_MS = 20;
/** A message takes several turns of the event loop to come in and to be answered, and waits for a slice at each. */
export const SLICE_BESIDE_TYPING_MS = 1;

/** Cuts a long loop into slices, so that messages are answered between them. */
export class TimeSlices {
  readonly #sliceMs: number;
  #deadline: number;

  constructor(sliceMs = SLICE_MS) {
    this.#sliceMs = sliceMs;
    this.#deadline = performance.now() + sliceMs;
  }

  get isSpent(): boolean {
    return performance.now() > this.#deadline;
  }

  async next(): Promise<void> {
    await setImmediate();
    this.#deadline = performance.now() + this.#sliceMs;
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
  slices = new TimeSlices(),
): Promise<Result> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (!slices.isSpent) continue;
    onProgress?.(step.value);
    await slices.next();
    signal?.throwIfAborted();
  }
}
