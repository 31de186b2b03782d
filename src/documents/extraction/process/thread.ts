/** The entry point of the thread on which an extractor process reads files. */
import { parentPort } from 'node:worker_threads';
import { useLanguage } from '../../../platform/language';
import { outcomeOf } from '../extracted-text';
import type { Job, Progress } from './messages';

function report(progress: Progress): void {
  parentPort?.postMessage(progress);
}

async function run({ bytes, formatName, language }: Job): Promise<void> {
  await useLanguage(language);
  const outcome = await outcomeOf(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), formatName, () => {
    report({ kind: 'page' });
  });
  report({ kind: 'done', outcome });
}

parentPort?.on('message', (job: Job) => void run(job));
