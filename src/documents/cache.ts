/** Values that are slow to make and safe to lose, kept in the user's cache folder and never in a workspace. */
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import envPaths from 'env-paths';
import { version } from '../../package.json';
import { writeWhole } from '../platform/write-file';

const DIGEST_BYTES = 32;

function digest(data: string | Buffer): Buffer {
  return createHash('sha256').update(data).digest();
}

export class Cache<Value> {
  readonly #folder: string;
  readonly #capacity: number;

  /** Past `capacity` values, the oldest go. */
  constructor(name: string, capacity: number) {
    this.#folder = join(process.env.DUPLENS_CACHE ?? envPaths('duplens', { suffix: '' }).cache, name);
    this.#capacity = capacity;
  }

  /** Nothing if the value is missing, damaged, or from another version. */
  get(key: unknown): Value | undefined {
    try {
      const bytes = readFileSync(this.#pathOf(key));
      const body = bytes.subarray(DIGEST_BYTES);
      return digest(body).equals(bytes.subarray(0, DIGEST_BYTES)) ? (deserialize(body) as Value) : undefined;
    } catch {
      return undefined;
    }
  }

  /** The values hold words from the user's documents, so only the user may read them. */
  set(key: unknown, value: Value): void {
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    const body = serialize(value);
    writeWhole(this.#pathOf(key), Buffer.concat([digest(body), body]), 0o600);
    const names = readdirSync(this.#folder).filter((name) => name.endsWith('.duplens'));
    if (names.length <= this.#capacity) return;
    const files = names
      .map((name) => join(this.#folder, name))
      .map((path) => ({ path, time: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }));
    for (const { path } of files.sort((a, b) => b.time - a.time).slice(Math.ceil(this.#capacity * 0.9)))
      rmSync(path, { force: true });
  }

  #pathOf(key: unknown): string {
    return join(this.#folder, `${digest(JSON.stringify([version, key])).toString('hex', 0, 16)}.duplens`);
  }
}
