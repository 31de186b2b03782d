/** A thread that trains the shared model on its share of the corpus, with no locks (Recht et al. 2011). */
import { readSync } from 'node:fs';
import { workerData } from 'node:worker_threads';
import { Random } from '../../engine/math/random';
import { KernelMemory } from '../../engine/word2vec/kernel';
import { SENTENCE_END } from './spool';
import type { TrainerJob } from './training';

const { plan, options, descriptor, length, chunkSize, rows, chances, claimed, thread } = workerData as TrainerJob;
const { kernel } = new KernelMemory(plan.module, plan.memory);
const { sentence } = plan;
const random = new Random(options.seed + thread);
const chunk = new Int32Array(chunkSize);
const chunks = Math.ceil(length / chunkSize);

function trainOn(numbers: Int32Array, rate: number): void {
  let words = 0;
  for (let i = 0; i < numbers.length; i++) {
    const number = numbers[i];
    if (number !== SENTENCE_END && rows[number] >= 0 && (chances[number] >= 1 || random.next() < chances[number]))
      sentence[words++] = rows[number];
    if (number !== SENTENCE_END && words < sentence.length && i < numbers.length - 1) continue;
    kernel.train(sentence.byteOffset, words, options.windowSize, options.negative, rate);
    words = 0;
  }
}

kernel.prepare(...plan.preparation);
// Every thread shuffles alike. A corpus that is sorted by source would otherwise leave the model leaning to its end.
const order = new Random(options.seed).shuffle([...Array(chunks).keys()]);
for (let turn; (turn = Atomics.add(claimed, 0, 1)) < chunks * options.maxIter;) {
  const bytes = readSync(descriptor, chunk, 0, chunk.byteLength, order[turn % chunks] * chunk.byteLength);
  trainOn(chunk.subarray(0, bytes / 4), options.stepSize * Math.max(1 - turn / (chunks * options.maxIter), 1e-4));
}
