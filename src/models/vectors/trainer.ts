/** A thread that trains the shared model on its share of the corpus, with no locks (Recht et al. 2011). */
import { readSync } from 'node:fs';
import { workerData } from 'node:worker_threads';
import { Random } from '../../engine/math/random';
import { KernelMemory } from '../../engine/word2vec/kernel';
import { SENTENCE_END } from './spool';
import { NO_ROW, type TrainerJob } from './trainer-job';

/** The step size falls evenly over the training, to no less than this share of the first, as in word2vec. */
const SMALLEST_STEP_SHARE = 1e-4;

const { plan, options, spoolDescriptor, chunkSize, chunkCount, rows, keepChances, chunksTaken, thread } =
  workerData as TrainerJob;
const { kernel } = new KernelMemory(plan.module, plan.memory);
const random = new Random(options.seed + thread);
const chunkBuffer = new Int32Array(chunkSize);

function readChunk(chunk: number): Int32Array {
  const { byteLength } = chunkBuffer;
  const bytesRead = readSync(spoolDescriptor, chunkBuffer, 0, byteLength, chunk * byteLength);
  return chunkBuffer.subarray(0, bytesRead / Int32Array.BYTES_PER_ELEMENT);
}

/** Draws whether this occurrence of a word is trained on. */
function drawKeep(id: number): boolean {
  if (rows[id] === NO_ROW) return false;
  return keepChances[id] >= 1 || random.next() < keepChances[id];
}

function trainOn(ids: Int32Array, stepSize: number): void {
  const { sentence } = plan;
  let wordCount = 0;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    if (id !== SENTENCE_END && drawKeep(id)) {
      sentence[wordCount] = rows[id];
      wordCount++;
    }
    const endsSentence = id === SENTENCE_END || wordCount === sentence.length || i === ids.length - 1;
    if (!endsSentence) continue;
    kernel.train(sentence.byteOffset, wordCount, options.windowSize, options.negative, options.cbow, stepSize);
    wordCount = 0;
  }
}

/** The next turn that no other thread has taken. */
function takeTurn(): number {
  return Atomics.add(chunksTaken, 0, 1);
}

kernel.prepare(...plan.preparation);
// Every thread shuffles alike. A corpus that is sorted by source would otherwise leave the model leaning to its end.
const chunkOrder = new Random(options.seed).shuffle([...Array(chunkCount).keys()]);
const turnCount = chunkCount * options.maxIter;
for (let turn = takeTurn(); turn < turnCount; turn = takeTurn()) {
  const stepShare = Math.max(1 - turn / turnCount, SMALLEST_STEP_SHARE);
  trainOn(readChunk(chunkOrder[turn % chunkCount]), options.stepSize * stepShare);
}
