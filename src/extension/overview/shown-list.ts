import { isDeepStrictEqual } from 'node:util';

/** The ID of a row, or `undefined` for the top of the list. */
export type Parent = string | undefined;

/**
 * Remembers what a view has asked for, and has it refreshed only where that is needed. VS Code loses a click on a row's
 * button during a refresh, and may begin one a moment after it is called for.
 */
export class ShownList<Item> {
  readonly #listChildren: (parent: Parent) => Promise<Item[]>;
  readonly #refreshView: () => void;
  /** The answers since the last refresh, with those that are still on their way. A parent comes before its children. */
  #answers = new Map<Parent, Promise<Item[]>>();

  constructor(listChildren: (parent: Parent) => Promise<Item[]>, refreshView: () => void) {
    this.#listChildren = listChildren;
    this.#refreshView = refreshView;
  }

  /** Answers the view. */
  childrenOf(parent: Parent): Promise<Item[]> {
    const answer = this.#listChildren(parent);
    this.#answers.set(parent, answer);
    return answer;
  }

  refresh(): void {
    const willAskAnyway = this.#answers.size === 0;
    if (willAskAnyway) return;
    this.#answers = new Map();
    this.#refreshView();
  }

  async refreshIfChanged(): Promise<void> {
    const answers = this.#answers;
    // A failure is left for the refresh to show.
    const isCurrent = await this.#isCurrent().catch(() => false);
    const wasRefreshedMeanwhile = answers !== this.#answers;
    if (!isCurrent && !wasRefreshedMeanwhile) this.refresh();
  }

  async #isCurrent(): Promise<boolean> {
    for (const [parent, answer] of [...this.#answers]) {
      const shown = await answer;
      const current = await this.#listChildren(parent);
      if (!isDeepStrictEqual(current, shown)) return false;
    }
    return true;
  }
}
