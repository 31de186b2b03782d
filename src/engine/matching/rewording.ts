import { GOLDEN_RATIO } from '../math/hash';
import { compareSequences, sharedLength } from '../metrics/alignment';

/** The cosines of two texts' vectors. `lsa` is missing where the corpus is too small for a model. */
export interface Cosines {
  tfidf: number;
  lsa: number | undefined;
}

const LEAST_TFIDF = 0.35;
const LEAST_LSA = 0.5;
const LEAST_MEAN = 0.54;
/** Texts with nearly the same terms need less in common besides: their sentences may have been rebuilt. */
const SAME_TERMS = 0.75;
const RELIEF_FOR_SAME_TERMS = 0.04;
/** A small corpus has few pairs that are alike by chance, so there the terms suffice. */
const SUFFICIENT_TFIDF = 0.45;
/** The size of corpus at which that bar has risen to 1. */
const MANY_TEXTS = 1000;
/** The alignment counts twice in the mean, and each of the other three measures once. */
const ALIGNMENT_WEIGHT = 2;
const TOTAL_WEIGHT = ALIGNMENT_WEIGHT + 3;
/** The share of pairs of units that two texts have in common hardly ever passes their alignment by more than this. */
const MOST_PAIR_EXCESS = 0.1;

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

function shareAligned(a: Int32Array, b: Int32Array): number {
  const [longer, shorter] = [a, b].sort(compareSequences);
  return (2 * sharedLength(longer, shorter)) / (a.length + b.length);
}

function meanNeeded(tfidf: number, corpusSize: number): number {
  const sufficientTfidf = SUFFICIENT_TFIDF + ((1 - SUFFICIENT_TFIDF) * corpusSize) / MANY_TEXTS;
  if (tfidf >= sufficientTfidf) return 0;
  return tfidf >= SAME_TERMS ? LEAST_MEAN - RELIEF_FOR_SAME_TERMS : LEAST_MEAN;
}

/** The cheap half of the test, which most pairs fail. */
export function sharesEnoughTerms(tfidf: number): boolean {
  return tfidf >= LEAST_TFIDF;
}

/**
 * How alike two texts are if one rewords the other. A high LSA cosine alone means only the same topic, so it is
 * averaged with three other measures: the terms, the pairs of units, and the alignment.
 */
export function rewordingSimilarity(
  a: Int32Array,
  b: Int32Array,
  { tfidf, lsa = Math.sqrt(tfidf) }: Cosines,
  corpusSize: number,
): number | undefined {
  if (!sharesEnoughTerms(tfidf) || lsa < LEAST_LSA) return undefined;
  const aligned = shareAligned(a, b);
  const needed = meanNeeded(tfidf, corpusSize);
  // Counting pairs is slow. With the alignment in their place, most texts fail without it.
  const sumAtMost = tfidf + lsa + (ALIGNMENT_WEIGHT + 1) * aligned + MOST_PAIR_EXCESS;
  if (sumAtMost < TOTAL_WEIGHT * needed) return undefined;
  const mean = (tfidf + lsa + ALIGNMENT_WEIGHT * aligned + shareOfPairs(a, b)) / TOTAL_WEIGHT;
  const inThousandths = Math.floor(mean * 1000) / 1000;
  return mean >= needed ? Math.min(inThousandths, 1) : undefined;
}
