import type { DistinctText } from '../index/distinct-text';
import type { Paragraph } from '../index/document';
import type { DuplicateIndex } from '../index/duplicate-index';
import { groupBy } from '../math/arrays';

type StacksByPath = Map<string, Paragraph[]>;

/** Hands out the copies of a text in order, each once. They wait in stacks, so that ten thousand need no search. */
export class IdenticalCopies {
  readonly #index: DuplicateIndex;
  readonly #isFree: (paragraph: Paragraph) => boolean;
  readonly #stacks = new Map<DistinctText, StacksByPath>();

  /** Copies that are not free are passed over for good. */
  constructor(index: DuplicateIndex, isFree: (paragraph: Paragraph) => boolean) {
    this.#index = index;
    this.#isFree = isFree;
  }

  /** The next free copy of a text with this key, in one document or in any. */
  take(key: number, onlyPath?: string): Paragraph | undefined {
    for (const distinctText of this.#index.distinctTextsWithKey(key)) {
      const stacks = this.#stacksOf(distinctText);
      const paths = onlyPath === undefined ? stacks.keys() : [onlyPath];
      for (const path of paths) {
        const copy = this.#popFree(stacks.get(path) ?? []);
        if (copy) return copy;
        stacks.delete(path);
      }
    }
    return undefined;
  }

  #popFree(stack: Paragraph[]): Paragraph | undefined {
    let copy = stack.pop();
    while (copy && !this.#isFree(copy)) copy = stack.pop();
    return copy;
  }

  #stacksOf(distinctText: DistinctText): StacksByPath {
    const known = this.#stacks.get(distinctText);
    if (known) return known;
    const stacks = groupBy(this.#index.copiesOf(distinctText), ({ document }) => document.path);
    for (const stack of stacks.values()) stack.reverse();
    this.#stacks.set(distinctText, stacks);
    return stacks;
  }
}
