import { appendFileSync, closeSync, openSync, readSync, utimes } from 'node:fs';
import { crc32 } from 'node:zlib';
import type { Dense } from '../../engine/math/vectors';

export const KEY_BYTES = 16;
const CHECKSUM_BYTES = 4;
const RECORDS_READ_AT_ONCE = 512;

/** A string of `KEY_BYTES` bytes, in Latin-1. */
export type Key = string;

/**
 * One file of vectors, which any process may add to. A record is a checksum, a key and a vector. Only the keys are
 * held in memory.
 */
export class VectorLog {
  readonly #path: string;
  readonly #recordBytes: number;
  readonly #positions = new Map<Key, number>();
  #indexedBytes = 0;
  #size = 0;

  constructor(
    path: string,
    readonly dimensions: number,
  ) {
    this.#path = path;
    this.#recordBytes = CHECKSUM_BYTES + KEY_BYTES + dimensions * Float32Array.BYTES_PER_ELEMENT;
  }

  /** After a write that was cut short, further records would not be where a reader looks for them. */
  hasRoom(capacity: number): boolean {
    return this.#size < capacity && this.#size % this.#recordBytes === 0;
  }

  /** Reads the keys that were added since the last call. `size` is the file's. */
  catchUp(size: number): void {
    this.#size = size;
    if (size < this.#indexedBytes) this.#indexedBytes = 0;
    const recordCount = Math.floor((size - this.#indexedBytes) / this.#recordBytes);
    if (recordCount === 0) return;
    const buffer = Buffer.allocUnsafe(Math.min(recordCount, RECORDS_READ_AT_ONCE) * this.#recordBytes);
    this.#withFile((file) => {
      for (let read = 0; read < recordCount; read += RECORDS_READ_AT_ONCE) {
        const length = readSync(file, buffer, { position: this.#indexedBytes });
        this.#index(buffer.subarray(0, length));
      }
    });
  }

  /** Puts the vectors of those keys that it holds undamaged in `found`. */
  find(keys: readonly Key[], found: Map<Key, Dense>): void {
    const heldKeys = keys.filter((key) => this.#positions.has(key) && !found.has(key));
    if (heldKeys.length === 0) return;
    const record = Buffer.alloc(this.#recordBytes);
    this.#withFile((file) => {
      for (const key of heldKeys) {
        const length = readSync(file, record, { position: this.#positions.get(key) });
        const isWhole = length === record.length && record.readUInt32LE() === crc32(record.subarray(CHECKSUM_BYTES));
        if (isWhole && keyOf(record) === key) found.set(key, this.#vectorOf(record));
      }
    });
    this.#markUsed();
  }

  /** In one write, so that the records of two processes do not mix. */
  append(vectors: ReadonlyMap<Key, Dense>): void {
    const records = Array.from(vectors, ([key, vector]) => this.#recordOf(key, vector));
    appendFileSync(this.#path, Buffer.concat(records));
  }

  /** The files that were used longest ago are the first to go. */
  #markUsed(): void {
    const now = new Date();
    // In a cache that can only be read, nothing is ever removed.
    utimes(this.#path, now, now, () => undefined);
  }

  #index(records: Buffer): void {
    for (let start = 0; start + this.#recordBytes <= records.length; start += this.#recordBytes) {
      this.#positions.set(keyOf(records.subarray(start)), this.#indexedBytes);
      this.#indexedBytes += this.#recordBytes;
    }
  }

  #recordOf(key: Key, vector: Dense): Buffer {
    const record = Buffer.alloc(this.#recordBytes);
    record.write(key, CHECKSUM_BYTES, 'latin1');
    record.set(new Uint8Array(vector.buffer, vector.byteOffset, vector.byteLength), CHECKSUM_BYTES + KEY_BYTES);
    record.writeUInt32LE(crc32(record.subarray(CHECKSUM_BYTES)));
    return record;
  }

  #vectorOf(record: Buffer): Dense {
    const vector = new Float32Array(this.dimensions);
    record.copy(new Uint8Array(vector.buffer), 0, CHECKSUM_BYTES + KEY_BYTES);
    return vector;
  }

  #withFile(read: (file: number) => void): void {
    const file = openSync(this.#path, 'r');
    try {
      read(file);
    } finally {
      closeSync(file);
    }
  }
}

function keyOf(record: Buffer): Key {
  return record.toString('latin1', CHECKSUM_BYTES, CHECKSUM_BYTES + KEY_BYTES);
}
