import { randomUUID } from 'node:crypto';
import { closeSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const SENTENCE_END = -1;
const CHUNK = 1 << 16;

/** A corpus as numbers in a temporary file, so that it is cut into words once and never held in memory. */
export class Spool {
  readonly descriptor: number;
  /** By the number of a word, in the order in which the words were met. */
  readonly words: string[] = [];
  readonly counts: number[] = [];
  /** The numbers in the file. */
  length = 0;
  readonly #numberOf = new Map<string, number>();
  readonly #chunk = new Int32Array(CHUNK);

  constructor() {
    const path = join(tmpdir(), `duplens-${randomUUID()}`);
    this.descriptor = openSync(path, 'wx+', 0o600);
    // With no name, the file goes when the process does, however that ends.
    rmSync(path);
  }

  add(sentence: readonly string[]): void {
    for (const word of sentence) {
      let number = this.#numberOf.get(word);
      if (number === undefined) {
        // A slice of a line would keep the whole line alive.
        const own = Buffer.from(word).toString();
        this.#numberOf.set(own === word ? own : word, (number = this.words.push(own) - 1));
        this.counts.push(0);
      }
      this.counts[number]++;
      this.#write(number);
    }
    this.#write(SENTENCE_END);
  }

  /** Call it once, after the last sentence. */
  finish(): void {
    writeFileSync(this.descriptor, this.#chunk.subarray(0, this.length % CHUNK));
  }

  close(): void {
    closeSync(this.descriptor);
  }

  #write(number: number): void {
    this.#chunk[this.length++ % CHUNK] = number;
    if (this.length % CHUNK === 0) writeFileSync(this.descriptor, this.#chunk);
  }
}
