import { statSync } from 'node:fs';

/** The coarsest clock of a file system, FAT's. Two writes within it may leave a file with one stamp. */
const CLOCK_TICK_MS = 2000;

/** Tells which files have changed by asking the disk. A watcher could be later than an agent's next question. */
export class FileStamps {
  readonly #stamps = new Map<string, string>();

  /** Whether a file may differ from what it was when it was last asked about. It is to be read after this. */
  hasChanged(file: string): boolean {
    const stamp = stampOf(file);
    const isKnown = stamp !== undefined && stamp === this.#stamps.get(file);
    if (stamp === undefined) this.#stamps.delete(file);
    else this.#stamps.set(file, stamp);
    return !isKnown;
  }
}

/** Nothing for a file that was written so lately that a further write might not show. */
function stampOf(file: string): string | undefined {
  try {
    const { size, ino, mtimeMs, ctimeMs } = statSync(file);
    const isRecent = Math.abs(Date.now() - ctimeMs) < CLOCK_TICK_MS;
    return isRecent ? undefined : `${size} ${ino} ${mtimeMs} ${ctimeMs}`;
  } catch {
    return 'unreadable';
  }
}
