import { blocksOf } from '../../engine/edits/target';
import type { Place } from '../../engine/index/document';

/** The same for a block before and after a fix, which moves its offsets but neither adds nor removes a block. */
export function keyOfBlock({ document, start }: Place): string {
  return `${blocksOf(document).findLastIndex((block) => block.start <= start)} ${document.path}`;
}

/** Blocks that are known again in the later versions that fixes make of their documents. */
export class BlockSet {
  readonly #keys: Set<string>;

  constructor(places: readonly Place[] = []) {
    this.#keys = new Set(places.map(keyOfBlock));
  }

  has(place: Place): boolean {
    return this.#keys.has(keyOfBlock(place));
  }

  add(place: Place): void {
    this.#keys.add(keyOfBlock(place));
  }
}
