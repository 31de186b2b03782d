import type { OutOfSyncCopy } from '../engine/sync/out-of-sync';

/** Longer than the time between two keystrokes. */
const PAUSE_MS = 800;

interface Shown {
  version: number;
  /** How many copies the document's edits have left behind. */
  staleCount: number;
  /** Runs while the document's diagnostics are held back. */
  timer?: NodeJS.Timeout;
}

function staleCountOf(copies: readonly OutOfSyncCopy[]): number {
  const edited = copies.filter(({ isEdited, leftBehind }) => isEdited && leftBehind);
  return edited.reduce((count, { others }) => count + others.length, 0);
}

/**
 * Half a word can make an edit look as if it were meant for its own page, or undone. So a keystroke never takes a
 * warning of old copies away: the editor keeps the diagnostics that it has until the typing pauses.
 */
export class SteadyWarnings {
  readonly #shown = new Map<string, Shown>();
  readonly #onPause: () => void;

  constructor(onPause: () => void) {
    this.#onPause = onPause;
  }

  /** Takes note of an open document's copies that are out of sync. */
  observe(uri: string, version: number, copies: readonly OutOfSyncCopy[]): void {
    const shown = this.#shown.get(uri);
    const staleCount = staleCountOf(copies);
    const isKeystroke = version !== shown?.version;
    if (shown?.timer && !isKeystroke) return;
    clearTimeout(shown?.timer);
    if (shown && isKeystroke && staleCount < shown.staleCount) {
      const timer = setTimeout(() => {
        this.#shown.delete(uri);
        this.#onPause();
      }, PAUSE_MS);
      this.#shown.set(uri, { ...shown, version, timer });
    } else {
      this.#shown.set(uri, { version, staleCount });
    }
  }

  isHeldBack(uri: string): boolean {
    return this.#shown.get(uri)?.timer !== undefined;
  }

  forget(uri: string): void {
    clearTimeout(this.#shown.get(uri)?.timer);
    this.#shown.delete(uri);
  }
}
