import { setImmediate } from 'node:timers/promises';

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
