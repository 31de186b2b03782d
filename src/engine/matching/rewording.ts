/** Whether one text rewords another, as far as their words can tell. */
import { GOLDEN_RATIO } from '../math/hash';
import { compareSequences, sharedLength } from '../metrics/alignment';

/** The cosines of two texts' vectors. `lsa` is missing where the corpus is too small for a model. */
export interface Cosines {
  tfidf: number;
  lsa: number | undefined;
}

/** Two measures of how alike two texts are, each from 0 to 1. */
export interface Likeness {
  tfidf: number;
  /** How much of their units they share. Unlike a cosine, it depends on the two texts alone. */
  overlap: number;
}

/** Texts with a lower TF-IDF cosine are no candidates. */
export const LEAST_TFIDF = 0.15;

/** A close pair clears all three of these. A high LSA cosine alone means only the same topic. */
const CLOSE_TFIDF = 0.35;
const CLOSE_LSA = 0.5;
const CLOSE_SIMILARITY = 0.54;
/** Texts with nearly the same terms need less in common besides: their sentences may have been rebuilt. */
const SAME_TERMS = 0.75;
const RELIEF_FOR_SAME_TERMS = 0.04;
/** The alignment counts twice in the similarity, and each of the other three measures once. */
const ALIGNMENT_WEIGHT = 2;
const TOTAL_WEIGHT = ALIGNMENT_WEIGHT + 3;
/** The share of pairs of units that two texts have in common hardly ever passes their alignment by more than this. */
const MOST_PAIR_EXCESS = 0.1;

/**
 * What two texts reach by chance. No neighbour counts for less, so a text that has no neighbour is held to the same
 * bar as one among any number of unrelated texts.
 */
export const CHANCE: Likeness = { tfidf: 0.1, overlap: 0.35 };
/** Two texts' overlap hardly ever passes the share of units that both have by more than this. */
const MOST_OVERLAP_EXCESS = 0.04;
/** The margin in TF-IDF cosine that makes a rewording of texts whose terms stand in any order. */
const TERMS_MARGIN = 0.35;
/** The margin in overlap is this over the root of the shorter length: long texts are seldom alike by chance. */
const OVERLAP_MARGIN_SCALE = 0.95;
/** Longer texts need the margin of this many units. */
const MOST_COUNTED_UNITS = 80;

const sortedUnitsByText = new WeakMap<Int32Array, Int32Array>();

/** Each unit of a text once, in ascending order. */
function sortedUnitsOf(units: Int32Array): Int32Array {
  const known = sortedUnitsByText.get(units);
  if (known) return known;
  const all = units.toSorted();
  let count = 0;
  for (let i = 0; i < all.length; i++) {
    if (i > 0 && all[i] === all[i - 1]) continue;
    all[count] = all[i];
    count++;
  }
  const sorted = all.subarray(0, count);
  sortedUnitsByText.set(units, sorted);
  return sorted;
}

/** Dice's coefficient of the two texts' units. */
function shareOfUnits(a: Int32Array, b: Int32Array): number {
  const sortedA = sortedUnitsOf(a);
  const sortedB = sortedUnitsOf(b);
  let shared = 0;
  let inB = 0;
  for (let inA = 0; inA < sortedA.length; inA++) {
    const unit = sortedA[inA];
    while (inB < sortedB.length && sortedB[inB] < unit) inB++;
    if (inB < sortedB.length && sortedB[inB] === unit) shared++;
  }
  return (2 * shared) / Math.max(sortedA.length + sortedB.length, 1);
}

/** A hash of each two units in a row. With 31 bits it stays a small integer in V8. */
function pairsOf(units: Int32Array): Set<number> {
  const pairs = new Set<number>();
  for (let i = 1; i < units.length; i++) pairs.add((Math.imul(units[i - 1], GOLDEN_RATIO) ^ units[i]) >> 1);
  return pairs;
}

/** Dice's coefficient of the two texts' pairs of units. */
function shareOfPairs(a: Int32Array, b: Int32Array): number {
  const pairsA = pairsOf(a);
  const pairsB = pairsOf(b);
  let shared = 0;
  for (const pair of pairsA) if (pairsB.has(pair)) shared++;
  return (2 * shared) / Math.max(pairsA.size + pairsB.size, 1);
}

/** Two texts, as their units. The slow measures are taken only when they are needed. */
export class RewordingCandidate implements Likeness {
  readonly tfidf: number;
  readonly #findLsa: () => Cosines['lsa'];
  readonly #longer: Int32Array;
  readonly #shorter: Int32Array;
  #alignedUnits: number | undefined;
  #sharedUnits: number | undefined;
  #similarity: number | undefined;

  constructor(a: Int32Array, b: Int32Array, tfidf: number, findLsa: () => Cosines['lsa']) {
    const isInOrder = compareSequences(a, b) <= 0;
    this.#longer = isInOrder ? a : b;
    this.#shorter = isInOrder ? b : a;
    this.tfidf = tfidf;
    this.#findLsa = findLsa;
  }

  /** The mean of the two cosines, the shared pairs of units and the alignment, rounded down to thousandths. */
  get similarity(): number {
    this.#similarity ??= this.#meanWith(shareOfPairs(this.#longer, this.#shorter));
    return Math.min(Math.floor(this.#similarity * 1000) / 1000, 1);
  }

  /** Half is the share of units that both have. The other half is how much aligns, of both and of the shorter. */
  get overlap(): number {
    const aligned = (this.#shareAligned() + this.#countAligned() / this.#shorter.length) / 2;
    return (this.#shareOfUnits() + aligned) / 2;
  }

  /** Aligning is slow, and most texts share too few units to need it. */
  overlapsBy(least: number): boolean {
    return this.#shareOfUnits() + MOST_OVERLAP_EXCESS >= least && this.overlap >= least;
  }

  /** Whether they are a rewording whatever else the corpus holds. */
  isClose(): boolean {
    if (this.tfidf < CLOSE_TFIDF || this.#lsa() < CLOSE_LSA) return false;
    const needed = this.tfidf >= SAME_TERMS ? CLOSE_SIMILARITY - RELIEF_FOR_SAME_TERMS : CLOSE_SIMILARITY;
    // Counting pairs is slow. With the alignment in their place, most texts fail without it.
    const atMost = this.#meanWith(this.#shareAligned() + MOST_PAIR_EXCESS);
    return atMost >= needed && this.similarity >= needed;
  }

  /** Whether they share far more terms than `usual`, which is how like them their other neighbours are. */
  standsOutInTerms(usual: Likeness): boolean {
    return this.tfidf - usual.tfidf >= TERMS_MARGIN;
  }

  /** The same for their overlap. */
  standsOutInOverlap(usual: Likeness): boolean {
    const countedUnits = Math.min(this.#shorter.length, MOST_COUNTED_UNITS);
    return this.overlapsBy(usual.overlap + OVERLAP_MARGIN_SCALE / Math.sqrt(countedUnits));
  }

  /** Whether they are a rewording if neither has another neighbour. Neighbours can only count against them. */
  holdsAlone(): boolean {
    if (this.tfidf < LEAST_TFIDF) return false;
    return this.standsOutInTerms(CHANCE) || this.standsOutInOverlap(CHANCE) || this.isClose();
  }

  #lsa(): number {
    return this.#findLsa() ?? Math.sqrt(this.tfidf);
  }

  #shareOfUnits(): number {
    this.#sharedUnits ??= shareOfUnits(this.#longer, this.#shorter);
    return this.#sharedUnits;
  }

  #meanWith(sharedPairs: number): number {
    return (this.tfidf + this.#lsa() + ALIGNMENT_WEIGHT * this.#shareAligned() + sharedPairs) / TOTAL_WEIGHT;
  }

  #shareAligned(): number {
    return (2 * this.#countAligned()) / (this.#longer.length + this.#shorter.length);
  }

  #countAligned(): number {
    this.#alignedUnits ??= sharedLength(this.#longer, this.#shorter);
    return this.#alignedUnits;
  }
}

/** How alike two texts are if, taken alone, one rewords the other. */
export function rewordingSimilarity(a: Int32Array, b: Int32Array, cosines: Cosines): number | undefined {
  const candidate = new RewordingCandidate(a, b, cosines.tfidf, () => cosines.lsa);
  return candidate.holdsAlone() ? candidate.similarity : undefined;
}
