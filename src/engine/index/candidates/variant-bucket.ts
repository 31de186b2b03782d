import { compareSequences } from '../../metrics/alignment';
import { compareDistinctTexts, type DistinctText } from '../distinct-text';

/** The members on each side of a text that it is paired with. They fill a finding's list. */
const NEIGHBOURS = 10;

export interface TextPair {
  a: DistinctText;
  b: DistinctText;
}

/** Neighbours in this order start alike. */
export function shortestFirst(a: DistinctText, b: DistinctText): number {
  return compareSequences(b.units, a.units) || a.partition - b.partition;
}

/**
 * The shortest is the nearest to the bare template. Among those a hash decides, or else an edit of a first word would
 * often make a new hub, which has to meet every member.
 */
function betterHubOf(a: DistinctText, b: DistinctText): DistinctText {
  const order = a.units.length - b.units.length || compareDistinctTexts(a, b);
  return order < 0 ? a : b;
}

/** Variants of one template. Each is a partner of its neighbours, and of one member that is the hub of them all. */
export class VariantBucket {
  readonly #members: DistinctText[] = [];
  #hub: DistinctText | undefined;

  /** For a text that comes after all the members. */
  append(text: DistinctText): void {
    this.#members.push(text);
    this.#hub = betterHubOf(this.#hub ?? text, text);
  }

  /** Returns the pairs of other members that may have stopped being partners. */
  insert(text: DistinctText): TextPair[] {
    const formerHub = this.#hub;
    this.#hub = betterHubOf(formerHub ?? text, text);
    const withFormerHub = formerHub && formerHub !== this.#hub ? this.#pairsWith(formerHub) : [];
    const place = this.#placeOf(text);
    this.#members.splice(place, 0, text);
    return withFormerHub.concat(this.#pairsAcross(place));
  }

  /** Returns the pairs that may have become partners. */
  delete(text: DistinctText): TextPair[] {
    const place = this.#placeOf(text);
    const pairs = this.#pairsAcross(place);
    this.#members.splice(place, 1);
    if (text !== this.#hub) return pairs;
    this.#hub = this.#members.length > 0 ? this.#members.reduce(betterHubOf) : undefined;
    return this.#hub ? pairs.concat(this.#pairsWith(this.#hub)) : pairs;
  }

  /** They include the text itself. */
  partnersOf(text: DistinctText): readonly DistinctText[] {
    if (!this.#hub || text === this.#hub) return this.#members;
    const place = this.#placeOf(text);
    return [this.#hub, ...this.#members.slice(Math.max(place - NEIGHBOURS, 0), place + NEIGHBOURS + 1)];
  }

  arePartners(a: DistinctText, b: DistinctText): boolean {
    return a === this.#hub || b === this.#hub || Math.abs(this.#placeOf(a) - this.#placeOf(b)) <= NEIGHBOURS;
  }

  #pairsWith(hub: DistinctText): TextPair[] {
    return this.#members.filter((member) => member !== hub).map((member) => ({ a: hub, b: member }));
  }

  /** The pairs that are neighbours only while the member at a place is absent. */
  #pairsAcross(place: number): TextPair[] {
    const members = this.#members;
    const distance = NEIGHBOURS + 1;
    const pairs: TextPair[] = [];
    for (let before = Math.max(place - NEIGHBOURS, 0); before < place && before + distance < members.length; before++) {
      pairs.push({ a: members[before], b: members[before + distance] });
    }
    return pairs;
  }

  /** Where a text stands, or would. */
  #placeOf(text: DistinctText): number {
    let low = 0;
    let high = this.#members.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (shortestFirst(this.#members[middle], text) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
