import type { Comparison, MetricName, Reason } from './comparison';

/** The sentence model's metric that the score draws on. */
export const MODEL_METRIC = 'cosine model sentence';

/** The metrics that are shown first, one for each way of looking at a pair. */
const MAIN = new Set([
  'levenshtein sequence char',
  'jaccard set bigram',
  'hamming simhash bigram',
  'cosine tfidf word',
  'containment set word',
  'levenshtein sequence word',
  'jaccard set svo',
  'cosine model text',
  MODEL_METRIC,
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

/** Why the sentence model had no part in a comparison. Nothing if it had. */
export function whyWithoutModel({ metrics }: Comparison): Reason | undefined {
  return metrics.find((metric) => nameOf(metric) === MODEL_METRIC)?.unavailable;
}

/** What `compare --format json` prints. */
export function summaryOf(comparison: Comparison): Omit<Comparison, 'segments' | 'evidence'> {
  const { headline, compared, verdict, similarity, score, notice } = comparison;
  const { conflicts, swappedRoles, sentences, modelError, metrics } = comparison;
  const judgement = { headline, compared, verdict, similarity, score, notice };
  return { ...judgement, conflicts, swappedRoles, sentences, modelError, metrics };
}
