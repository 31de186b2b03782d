import { availableParallelism } from 'node:os';
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { type ParserJob, Taken } from './parser-job';
import { type Key, keyOfRecord } from './record';

/** The calling thread has to read and insert every file itself, so more would not make it sooner. */
const MOST_THREADS = 3;

/**
 * Parses files on the other cores before the calling thread comes to them. That thread never waits, and takes only what
 * has the key of the text that it has read itself, so no result depends on what the others did.
 */
export class ParserThreads {
  readonly #taken = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));
  readonly #threads: { worker: Worker; port: MessagePort }[];
  readonly #received = new Map<Key, Buffer>();

  constructor(job: Omit<ParserJob, 'taken'>) {
    const count = Math.min(availableParallelism() - 1, MOST_THREADS);
    this.#threads = Array.from({ length: count }, () => {
      const { port1, port2 } = new MessageChannel();
      const worker = new Worker(new URL('parser.js', import.meta.url), {
        workerData: { ...job, taken: this.#taken, port: port2 },
        transferList: [port2],
        execArgv: [],
      });
      // What a failed thread leaves, the calling one parses.
      worker.on('error', () => undefined);
      worker.unref();
      return { worker, port: port1 };
    });
  }

  /** Says how many of the files the calling thread has begun. */
  advanceTo(count: number): void {
    Atomics.store(this.#taken, Taken.FromStart, count);
  }

  /** The record of a text, if a thread has sent it. */
  take(key: Key): Buffer | undefined {
    for (const { port } of this.#threads) this.#receiveFrom(port);
    const record = this.#received.get(key);
    this.#received.delete(key);
    return record;
  }

  stop(): void {
    for (const { worker, port } of this.#threads) {
      port.close();
      void worker.terminate();
    }
  }

  #receiveFrom(port: MessagePort): void {
    for (let letter = receiveMessageOnPort(port); letter; letter = receiveMessageOnPort(port)) {
      const record = Buffer.from(letter.message as ArrayBuffer);
      this.#received.set(keyOfRecord(record), record);
    }
  }
}
