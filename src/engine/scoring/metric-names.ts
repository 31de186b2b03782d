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
  return `${measure} ${features} ${units}${weighting ? ` ${weighting}` : ''}`;
}

export function isMain(metric: MetricName): boolean {
  return MAIN.has(nameOf(metric));
}

/** What `compare --format json` prints. */
export function summaryOf({
  verdict,
  similarity,
  score,
  notice,
  conflicts,
  metrics,
}: Comparison): Omit<Comparison, 'segments' | 'evidence'> {
  return { verdict, similarity, score, notice, conflicts, metrics };
}
