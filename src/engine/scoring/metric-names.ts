import type { Comparison, MetricName } from './comparison';

/** The metrics that are shown first, one for each way of looking at a pair. */
const MAIN = new Set([
  'levenshtein sequence char',
  'jaccard set bigram',
  'hamming simhash bigram',
  'cosine tfidf word',
  'containment set word',
  'levenshtein sequence word',
  'jaccard set svo',
  'cosine lsa word',
  'cosine lda word',
  'cosine word2vec word frequency',
]);

export function nameOf({ measure, features, units, weighting }: MetricName): string {
  const name = `${measure} ${features} ${units}`;
  return weighting ? `${name} ${weighting}` : name;
}

export function isMain(metric: MetricName): boolean {
  return MAIN.has(nameOf(metric));
}

/** What `compare --format json` prints. */
export function summaryOf(comparison: Comparison): Omit<Comparison, 'segments' | 'evidence'> {
  const { verdict, similarity, score, notice, conflicts, metrics } = comparison;
  return { verdict, similarity, score, notice, conflicts, metrics };
}
