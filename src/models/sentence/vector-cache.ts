import { createHash, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import * as l10n from '@vscode/l10n';
import { cachedFilesIn, cacheFolderFor, makePrivateFolder, trimFolder } from '../../documents/cache-folder';
import { usesCaches } from '../../documents/cache-switch';
import type { Dense } from '../../engine/math/vectors';
import { reasonOf } from '../../platform/errors';
import { type Key, KEY_BYTES, VectorLog } from './vector-log';

/** For all models together. It holds about 340,000 vectors of the default model. */
const CAPACITY_BYTES = 512 * 2 ** 20;
/** The cache is emptied a file at a time, and each is this share of it. */
const SHARE_OF_ONE_FILE = 1 / 16;
const LOG_NAME = /^(?<identity>\w+)-(?<dimensions>[1-9]\d{0,4})-[\w-]+\.vectors$/;

function keyOf(sentence: string): Key {
  return createHash('sha256').update(sentence).digest().toString('latin1', 0, KEY_BYTES);
}

/** The vectors that one model has given to sentences, in the user's cache folder. No sentence is stored. */
export class VectorCache {
  readonly #folder = cacheFolderFor('sentence-vectors');
  readonly #identity: string;
  readonly #warn: (message: string) => void;
  readonly #capacity: number;
  #logsByName = new Map<string, VectorLog>();
  #hasWarned = false;

  /** `identity` is the model's. A cache that cannot be used causes one warning, and no error. */
  constructor(identity: string, warn: (message: string) => void, capacity = CAPACITY_BYTES) {
    this.#identity = identity;
    this.#warn = warn;
    this.#capacity = capacity;
  }

  /** Those of the sentences that have a vector here. */
  get(sentences: readonly string[]): Map<string, Dense> {
    const keys = sentences.map(keyOf);
    const found = new Map<Key, Dense>();
    this.#attempt(() => {
      for (const log of this.#currentLogs()) log.find(keys, found);
    });
    const vectors = new Map<string, Dense>();
    for (const [i, sentence] of sentences.entries()) {
      const vector = found.get(keys[i]);
      if (vector) vectors.set(sentence, vector);
    }
    return vectors;
  }

  add(vectorsBySentence: ReadonlyMap<string, Dense>): void {
    const entries = [...vectorsBySentence];
    if (entries.length === 0) return;
    const [[, { length: dimensions }]] = entries;
    this.#attempt(() => {
      const fileCapacity = this.#capacity * SHARE_OF_ONE_FILE;
      const withRoom = this.#currentLogs().find((log) => log.dimensions === dimensions && log.hasRoom(fileCapacity));
      const log = withRoom ?? this.#startLog(dimensions);
      log.append(new Map(entries.map(([sentence, vector]) => [keyOf(sentence), vector])));
    });
  }

  #attempt(use: () => void): void {
    if (!usesCaches()) return;
    try {
      use();
    } catch (error) {
      if (!this.#hasWarned)
        this.#warn(l10n.t('Cannot cache sentence vectors in {0}: {1}', this.#folder, reasonOf(error)));
      this.#hasWarned = true;
    }
  }

  /** This model's files as they are on disk, where another process may have added or removed some. */
  #currentLogs(): VectorLog[] {
    const logsByName = new Map<string, VectorLog>();
    for (const { name, stats } of cachedFilesIn(this.#folder)) {
      const parts = LOG_NAME.exec(name)?.groups;
      if (parts?.identity !== this.#identity) continue;
      const log = this.#logsByName.get(name) ?? new VectorLog(join(this.#folder, name), Number(parts.dimensions));
      log.catchUp(stats.size);
      logsByName.set(name, log);
    }
    this.#logsByName = logsByName;
    return [...logsByName.values()];
  }

  #startLog(dimensions: number): VectorLog {
    makePrivateFolder(this.#folder);
    trimFolder(this.#folder, this.#capacity * (1 - SHARE_OF_ONE_FILE));
    const name = `${this.#identity}-${dimensions}-${randomUUID()}.vectors`;
    return new VectorLog(join(this.#folder, name), dimensions);
  }
}
