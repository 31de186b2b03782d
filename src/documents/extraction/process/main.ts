/**
 * The entry point of an extractor process. It hands each file to a thread, and watches that thread's time and memory.
 * A thread alone would not do: its limits do not cover buffers, which is where a PDF's streams are inflated.
 */
import '../../../platform/tune-v8';
import { Worker } from 'node:worker_threads';
import type { Answer, Job, Progress } from './messages';

const CHECKS_PER_SECOND = 10;
const MEGABYTE = 2 ** 20;
/** The channel's, this thread's, the other thread's and the PDF library's. */
const COPIES_OF_FILE = 4;

const thread = new Worker(new URL('extracting.js', import.meta.url));
let watch: NodeJS.Timeout | undefined;
/** Time is counted in checks, so that it stands still while the machine sleeps. */
let checksSincePage = 0;

function answer(message: Answer): void {
  clearInterval(watch);
  process.send?.(message);
}

function check({ limits, bytes }: Job): void {
  checksSincePage++;
  const mostMemory = limits.megabytes * MEGABYTE + COPIES_OF_FILE * bytes.length;
  if (process.memoryUsage.rss() > mostMemory) answer({ kind: 'tooLarge' });
  else if (checksSincePage > limits.seconds * CHECKS_PER_SECOND) answer({ kind: 'tooSlow' });
}

thread.on('message', (progress: Progress) => {
  checksSincePage = 0;
  if (progress.kind === 'done') answer(progress);
});
thread.on('error', ({ code }: NodeJS.ErrnoException) => {
  answer({ kind: code === 'ERR_WORKER_OUT_OF_MEMORY' ? 'tooLarge' : 'crashed' });
});
process.on('message', (job: Job) => {
  checksSincePage = 0;
  watch = setInterval(check, 1000 / CHECKS_PER_SECOND, job);
  thread.postMessage(job);
});
process.on('disconnect', () => process.exit());
