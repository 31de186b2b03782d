import { byteCountOf, type Key, keyOfRecord } from './record';
import type { RecordFile } from './record-file';

/** New records are written once there are so many bytes of them, and then take no more memory. */
const BATCH_BYTES = 4 * 2 ** 20;
/** The file is written anew once less than this share of it is of use. */
const LEAST_USED_SHARE = 2 / 3;

/** A workspace's parsed documents on disk, for the length of one reading. Only what is new is written. */
export class ParsedLog {
  readonly #file: RecordFile;
  readonly #stored = new Map<Key, Buffer>();
  readonly #storedBytes: number;
  readonly #usedKeys = new Set<Key>();
  #usedStoredBytes = 0;
  #unwritten: Buffer[] = [];
  #unwrittenBytes = 0;

  constructor(file: RecordFile) {
    this.#file = file;
    const records = file.read();
    for (const record of records) this.#stored.set(keyOfRecord(record), record);
    this.#storedBytes = byteCountOf(records);
  }

  /** What an earlier reading left under a key. */
  get(key: Key): Buffer | undefined {
    const record = this.#stored.get(key);
    if (record && !this.#usedKeys.has(key)) {
      this.#usedKeys.add(key);
      this.#usedStoredBytes += record.length;
    }
    return record;
  }

  add(record: Buffer): void {
    const key = keyOfRecord(record);
    if (this.#usedKeys.has(key)) return;
    this.#usedKeys.add(key);
    this.#unwritten.push(record);
    this.#unwrittenBytes += record.length;
    if (this.#unwrittenBytes >= BATCH_BYTES) this.#flush();
  }

  close(): void {
    this.#flush();
    if (this.#usedStoredBytes < this.#storedBytes * LEAST_USED_SHARE) this.#dropUnused();
  }

  #flush(): void {
    if (this.#unwritten.length > 0) this.#file.append(this.#unwritten);
    this.#unwritten = [];
    this.#unwrittenBytes = 0;
  }

  #dropUnused(): void {
    const byKey = new Map(this.#file.read().map((record) => [keyOfRecord(record), record]));
    this.#file.replace([...this.#usedKeys].flatMap((key) => byKey.get(key) ?? []));
  }
}
