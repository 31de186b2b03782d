import { appendFileSync, readFileSync, statSync, truncateSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cacheFolderFor, makePrivateFolder, trimFolder } from '../cache-folder';
import { byteCountOf, wholeRecordsIn } from './record';

/** For all workspaces together. */
const CAPACITY_BYTES = 512 * 2 ** 20;
/** So that a huge workspace leaves room for the others. */
const MOST_SHARE_OF_ONE_FILE = 3 / 4;

/**
 * A file of records in the user's cache folder. It takes no lock: each record is checked as it is read, so writers that
 * get in each other's way can only lose some. No method throws, since a run without a cache is only slower.
 */
export class RecordFile {
  readonly #path: string;
  readonly #capacity: number;

  /** Past `capacity` bytes in the folder, the files that were used longest ago go. */
  constructor(name: string, capacity = CAPACITY_BYTES) {
    this.#path = join(cacheFolderFor('parsed'), name);
    this.#capacity = capacity;
  }

  /** The records that are whole. */
  read(): Buffer[] {
    try {
      const bytes = readFileSync(this.#path);
      const records = wholeRecordsIn(bytes);
      this.#keep(byteCountOf(records), bytes.length);
      return records;
    } catch {
      return [];
    }
  }

  append(records: readonly Buffer[]): void {
    this.#write(() => {
      const size = statSync(this.#path, { throwIfNoEntry: false })?.size ?? 0;
      if (this.#fits(size + byteCountOf(records))) appendFileSync(this.#path, Buffer.concat(records));
    });
  }

  replace(records: readonly Buffer[]): void {
    this.#write(() => {
      if (this.#fits(byteCountOf(records))) writeFileSync(this.#path, Buffer.concat(records));
    });
  }

  #fits(size: number): boolean {
    return size <= this.#capacity * MOST_SHARE_OF_ONE_FILE;
  }

  /** Marks the file as used, and cuts off its damaged end, behind which no later record would be found. */
  #keep(wholeSize: number, size: number): void {
    try {
      if (wholeSize < size) truncateSync(this.#path, wholeSize);
      const now = new Date();
      utimesSync(this.#path, now, now);
    } catch {
      // A cache that cannot be written to is still of use.
    }
  }

  #write(write: () => void): void {
    const folder = dirname(this.#path);
    try {
      makePrivateFolder(folder);
      write();
      trimFolder(folder, this.#capacity);
    } catch {
      // The next run does the work again.
    }
  }
}
