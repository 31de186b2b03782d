import type { MatchSettings } from '../matching/settings';
import { Verifier } from '../matching/verifier';
import type { Format } from '../formats/format';
import { shingleAt, shingleCount } from '../text/shingles';
import { readUnits } from '../text/unit-reader';

/** The share of a paragraph that must come from the boilerplate, where it is not a copy of one of its paragraphs. */
const LEAST_COVERED = 0.8;

/** Text that is meant to be repeated, such as a licence. Its copies are not compared at all. */
export class Boilerplate {
  readonly #verifier: Verifier;
  readonly #holders = new Map<number, Set<Int32Array>>();

  constructor(settings: MatchSettings) {
    this.#verifier = new Verifier(settings);
  }

  add(text: string, format: Format): void {
    for (const { start, end } of format.blocks(text)) {
      const source = text.slice(start, end);
      const units = readUnits(source, format.markup(source)).hashes;
      for (let at = 0; at < shingleCount(units); at++) {
        const shingle = shingleAt(units, at);
        this.#holders.set(shingle, (this.#holders.get(shingle) ?? new Set()).add(units));
      }
    }
  }

  covers(units: Int32Array): boolean {
    const shared = new Map<Int32Array, number>();
    let known = 0;
    for (let at = 0; at < shingleCount(units); at++) {
      const holders = this.#holders.get(shingleAt(units, at));
      if (!holders) continue;
      known++;
      for (const holder of holders) shared.set(holder, (shared.get(holder) ?? 0) + 1);
    }
    if (known > 0 && known >= shingleCount(units) * LEAST_COVERED) return true;
    return [...shared].some(
      ([holder, count]) =>
        count >= this.#verifier.shinglesNeeded(units.length, holder.length) &&
        this.#verifier.verify(units.slice(), holder)?.kind === 'edited',
    );
  }
}
