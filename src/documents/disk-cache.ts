import { deserialize, serialize } from 'node:v8';
import type Cacache from 'cacache';
import { version } from '../../package.json';
import { cacheFolderFor, makePrivateFolder } from './cache-folder';
import { usesCaches } from './cache-switch';

/** Listing a cache reads a file for each value, so it is done only once for this share of its capacity. */
const SHARE_WRITTEN_BETWEEN_TRIMS = 0.1;

/** cacache documents this option, but its published types lack it. */
type RemoveEntry = (folder: string, key: string, options: { removeFully: boolean }) => Promise<unknown>;

/** Most runs use no cache, and do not pay for loading the library. */
async function loadCacache(): Promise<typeof Cacache> {
  const library = await import('cacache');
  return library.default;
}

function versionedKey(key: unknown): string {
  return JSON.stringify([version, key]);
}

/** Values that are slow to make and safe to lose, kept in the user's cache folder and never in a workspace. */
export class DiskCache<Value> {
  readonly #folder: string;
  readonly #capacity: number;
  #writesUntilTrim = 0;

  /** Past about `capacity` values, the oldest go. */
  constructor(name: string, capacity: number) {
    this.#folder = cacheFolderFor(name);
    this.#capacity = capacity;
  }

  /** Nothing if the value is missing, damaged, or from another version. */
  async get(key: unknown): Promise<Value | undefined> {
    if (!usesCaches()) return undefined;
    const cacache = await loadCacache();
    try {
      const { data } = await cacache.get(this.#folder, versionedKey(key));
      return deserialize(data) as Value;
    } catch {
      return undefined;
    }
  }

  async set(key: unknown, value: Value): Promise<void> {
    if (!usesCaches()) return;
    const cacache = await loadCacache();
    makePrivateFolder(this.#folder);

    // cacache would keep the former value's file, and would not write over one that is damaged.
    const former = await cacache.get.info(this.#folder, versionedKey(key));
    if (former) await this.#remove(former);
    await cacache.put(this.#folder, versionedKey(key), serialize(value));

    this.#writesUntilTrim--;
    if (this.#writesUntilTrim <= 0) await this.#trim();
  }

  async #trim(): Promise<void> {
    this.#writesUntilTrim = this.#capacity * SHARE_WRITTEN_BETWEEN_TRIMS;
    const cacache = await loadCacache();
    const entries = Object.values(await cacache.ls(this.#folder));
    const newestFirst = entries.sort((a, b) => b.time - a.time);
    for (const entry of newestFirst.slice(this.#capacity)) await this.#remove(entry);
  }

  async #remove({ key, integrity }: Cacache.CacheObject): Promise<void> {
    const cacache = await loadCacache();
    // Without `removeFully`, the entry's file would stay and grow.
    const removeEntry: RemoveEntry = cacache.rm.entry;
    await removeEntry(this.#folder, key, { removeFully: true });
    await cacache.rm.content(this.#folder, integrity);
  }
}
