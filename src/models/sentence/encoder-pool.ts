import { on } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import * as l10n from '@vscode/l10n';
import { currentLanguage } from '../../platform/language';
import type { Dense } from '../../engine/math/vectors';
import { Encoder, type EncoderSetup } from './encoder';

type Encode = (ids: readonly number[]) => Promise<Dense>;

/** Each thread holds a copy of the model, and takes as long to start as so many sentences take. */
const SENTENCES_BEFORE_THREADS = 200;
const MOST_THREADS = 3;
/** The calling thread is busy with its own sentence, so each other one is given its next ones in advance. */
const REQUESTS_PER_THREAD = 3;

function startThread(setup: EncoderSetup): Encode {
  const worker = new Worker(new URL('encoder.js', import.meta.url), {
    workerData: setup,
    argv: [currentLanguage()],
    execArgv: [],
  });
  const answers = on(worker, 'message') as AsyncIterator<[Dense], undefined>;
  return async (ids) => {
    worker.postMessage(ids);
    const answer = await answers.next();
    if (answer.done) throw new Error(l10n.t('A thread of the model has ended.'));
    return answer.value[0];
  };
}

/** Encodes on the calling thread, and once there has been enough work on the other cores too. */
export class EncoderPool {
  readonly #setup: EncoderSetup;
  readonly #own: Encoder;
  #threads: Encode[] | undefined;
  #encodedCount = 0;

  private constructor(setup: EncoderSetup, own: Encoder) {
    this.#setup = setup;
    this.#own = own;
  }

  static async load(setup: EncoderSetup): Promise<EncoderPool> {
    return new EncoderPool(setup, await Encoder.load(setup));
  }

  /** `idsOf` is asked only when a thread is free, so that the others work meanwhile. */
  async encodeAll(sentences: readonly string[], idsOf: (sentence: string) => number[]): Promise<Dense[]> {
    this.#encodedCount += sentences.length;
    if (this.#encodedCount > SENTENCES_BEFORE_THREADS) this.#threads ??= this.#startThreads();
    const vectors: Dense[] = [];
    let next = 0;
    const work = async (encode: Encode): Promise<void> => {
      while (next < sentences.length) {
        const taken = next++;
        vectors[taken] = await encode(idsOf(sentences[taken]));
      }
    };
    const others = (this.#threads ?? []).flatMap((thread) => Array<Encode>(REQUESTS_PER_THREAD).fill(thread));
    await Promise.all([(ids: readonly number[]) => this.#own.encode(ids), ...others].map(work));
    return vectors;
  }

  #startThreads(): Encode[] {
    const count = Math.min(availableParallelism() - 1, MOST_THREADS);
    return Array.from({ length: count }, () => startThread(this.#setup));
  }
}
