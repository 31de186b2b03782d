import { randomUUID } from 'node:crypto';
import { closeSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Stands in the spool after the last word of each sentence. */
export const SENTENCE_END = -1;
const BUFFERED_IDS = 2 ** 16;
const OWNER_ONLY = 0o600;

/** An equal string with storage of its own. A slice of a line would keep the whole line in memory. */
function detached(word: string): string {
  return Buffer.from(word).toString();
}

/** A corpus as word ids in a temporary file, so that it is cut into words once and never held in memory. */
export class Spool {
  readonly descriptor: number;
  /** By word id. Ids are given in the order in which the words are met. */
  readonly words: string[] = [];
  readonly counts: number[] = [];
  /** How many ids and sentence ends the file holds. */
  length = 0;
  readonly #idsByWord = new Map<string, number>();
  readonly #buffer = new Int32Array(BUFFERED_IDS);

  constructor() {
    const path = join(tmpdir(), `duplens-${randomUUID()}`);
    this.descriptor = openSync(path, 'wx+', OWNER_ONLY);
    // With no name, the file goes when the process does, however that ends.
    rmSync(path);
  }

  add(sentence: readonly string[]): void {
    for (const word of sentence) {
      const id = this.#idsByWord.get(word) ?? this.#addWord(word);
      this.counts[id]++;
      this.#write(id);
    }
    this.#write(SENTENCE_END);
  }

  /** Call it once, after the last sentence. */
  finish(): void {
    writeFileSync(this.descriptor, this.#buffer.subarray(0, this.length % BUFFERED_IDS));
  }

  close(): void {
    closeSync(this.descriptor);
  }

  #addWord(word: string): number {
    const id = this.words.length;
    const copy = detached(word);
    this.words.push(copy);
    this.counts.push(0);
    // The copy differs if the word has a lone surrogate, and would then never be found.
    this.#idsByWord.set(copy === word ? copy : word, id);
    return id;
  }

  #write(id: number): void {
    this.#buffer[this.length % BUFFERED_IDS] = id;
    this.length++;
    if (this.length % BUFFERED_IDS === 0) writeFileSync(this.descriptor, this.#buffer);
  }
}
