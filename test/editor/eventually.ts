import { setTimeout as sleep } from 'node:timers/promises';

/** Only bounds the wait for a failure: a passing check returns as soon as it holds. */
const PATIENCE_MS = 30_000;
const POLL_INTERVAL_MS = 50;

/** Repeats a check until it stops throwing, since the editor and the server answer in their own time. */
export async function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(POLL_INTERVAL_MS);
    }
  }
}
