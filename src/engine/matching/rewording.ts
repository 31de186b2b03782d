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
/** A small corpus has few pairs that are alike by chance, so there the terms suffice. Their bar rises to 1 at `MANY_TEXTS`. */
const SUFFICIENT_TFIDF = 0.45;
const MANY_TEXTS = 1000;

function pairsOf(units: Int32Array): Set<number> {
  const pairs = new Set<number>();
  for (let i = 1; i < units.length; i++) pairs.add((Math.imul(units[i - 1], 0x9e3779b1) ^ units[i]) >> 1);
  return pairs;
}

/** The cheap half of the test, which most pairs fail. */
export function sharesEnoughTerms(tfidf: number): boolean {
  return tfidf >= LEAST_TFIDF;
}

/**
 * How alike two texts are if one rewords the other. A high LSA cosine alone means only the same topic, so it is one
 * of four witnesses: the others are the terms, the pairs of units, and the alignment, which counts twice.
 */
export function rewordingSimilarity(
  a: Int32Array,
  b: Int32Array,
  { tfidf, lsa = Math.sqrt(tfidf) }: Cosines,
  corpusSize: number,
): number | undefined {
  if (!sharesEnoughTerms(tfidf) || lsa < LEAST_LSA) return undefined;
  const [longer, shorter] = [a, b].sort(compareSequences);
  const aligned = (2 * sharedLength(longer, shorter)) / (a.length + b.length);
  const termsSuffice = tfidf >= SUFFICIENT_TFIDF + ((1 - SUFFICIENT_TFIDF) * corpusSize) / MANY_TEXTS;
  const bar = termsSuffice ? 0 : LEAST_MEAN - (tfidf >= SAME_TERMS ? RELIEF_FOR_SAME_TERMS : 0);
  // Pairs of units are hardly ever shared more than single ones, which spares most of them the count.
  if (tfidf + lsa + 3 * aligned + 0.1 < 5 * bar) return undefined;
  const [pairsA, pairsB] = [pairsOf(a), pairsOf(b)];
  let shared = 0;
  for (const pair of pairsA) if (pairsB.has(pair)) shared++;
  const mean = (tfidf + lsa + 2 * aligned + (2 * shared) / Math.max(pairsA.size + pairsB.size, 1)) / 5;
  return mean >= bar ? Math.min(Math.floor(mean * 1000) / 1000, 1) : undefined;
}
