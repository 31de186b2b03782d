import type { Format } from '../formats/format';
import type { MatchSettings } from '../matching/settings';
import { Verifier } from '../matching/verifier';
import { shingleAt, shingleCount } from '../text/shingles';
import { readUnits } from '../text/unit-reader';

/** The share of a paragraph that must come from the boilerplate, where it is not a copy of one of its paragraphs. */
const LEAST_COVERED = 0.8;

/** Text that is meant to be repeated, such as a licence. Its copies are not compared at all. */
export class Boilerplate {
  readonly #verifier: Verifier;
  /** For each shingle, the units of the blocks that have it. */
  readonly #blocksByShingle = new Map<number, Set<Int32Array>>();

  constructor(settings: MatchSettings) {
    this.#verifier = new Verifier(settings);
  }

  add(text: string, format: Format): void {
    for (const { start, end } of format.blocks(text)) {
      const source = text.slice(start, end);
      const units = readUnits(source, format.markup(source)).hashes;
      for (let at = 0; at < shingleCount(units); at++) {
        const shingle = shingleAt(units, at);
        const blocks = this.#blocksByShingle.get(shingle) ?? new Set();
        blocks.add(units);
        this.#blocksByShingle.set(shingle, blocks);
      }
    }
  }

  /** Whether a paragraph is mostly made of boilerplate, or is an edited copy of one of its blocks. */
  covers(units: Int32Array): boolean {
    const sharedByBlock = new Map<Int32Array, number>();
    let knownShingles = 0;
    for (let at = 0; at < shingleCount(units); at++) {
      const blocks = this.#blocksByShingle.get(shingleAt(units, at));
      if (!blocks) continue;
      knownShingles++;
      for (const block of blocks) sharedByBlock.set(block, (sharedByBlock.get(block) ?? 0) + 1);
    }
    if (knownShingles > 0 && knownShingles >= shingleCount(units) * LEAST_COVERED) return true;
    return [...sharedByBlock].some(([block, shared]) => this.#isEditedCopy(units, block, shared));
  }

  #isEditedCopy(units: Int32Array, block: Int32Array, sharedShingles: number): boolean {
    if (sharedShingles < this.#verifier.bars.shinglesNeeded(units.length, block.length)) return false;
    return this.#verifier.verify(units, block)?.kind === 'edited';
  }
}
