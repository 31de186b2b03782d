import { watch } from 'node:fs';
import { objectNamed } from '../../git/base';
import { runGit } from '../../git/git';

/** A commit or a pull is a burst of writes, which should cost one look. */
const SETTLE_MS = 150;

/**
 * Tells when some repositories may have moved to another commit. An editor reports nothing of a commit if Git's own
 * folder is outside the open one, so that folder is watched from here.
 */
export class HeadWatcher {
  readonly #onActivity: () => void;
  readonly #signal: AbortSignal;
  /** The top folders of the repositories. */
  readonly #watched = new Set<string>();
  #timer: NodeJS.Timeout | undefined;

  /** The watching ends with `signal`. */
  constructor(onActivity: () => void, signal: AbortSignal) {
    this.#onActivity = onActivity;
    this.#signal = signal;
  }

  /** Watches these repositories too. The answer differs from the last one if any of them has moved. */
  async headsOf(tops: readonly string[]): Promise<string> {
    for (const top of tops) {
      if (!this.#watched.has(top)) await this.#watch(top);
    }
    const heads = await Promise.all(tops.map((top) => objectNamed(top, 'HEAD')));
    return JSON.stringify([tops, heads]);
  }

  async #watch(top: string): Promise<void> {
    const output = await runGit(top, ['rev-parse', '--absolute-git-dir']);
    const gitFolder = output.toString().replace(/\r?\n$/, '');
    try {
      const watcher = watch(gitFolder, { persistent: false, signal: this.#signal }, this.#noteActivity.bind(this));
      // A watcher that fails has closed itself. The next look starts another.
      watcher.on('error', () => this.#watched.delete(top));
      this.#watched.add(top);
    } catch {
      // The system may have no watchers left. A commit is then noticed when a document is next opened or saved.
    }
  }

  #noteActivity(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#onActivity, SETTLE_MS);
  }
}
