/** Applies a fitted classifier. It stands apart from the fitting, which needs a matrix library. */

/** One class of a naive Bayes classifier: its share of the examples, and a normal distribution for each value. */
export interface Gaussian {
  prior: number;
  means: number[];
  variances: number[];
}

export type Classifier =
  { method: 'logistic'; weights: number[]; bias: number } | { method: 'bayes'; alike: Gaussian; unlike: Gaussian };

/** Up to a constant, which is the same for both classes. */
function logDensity({ prior, means, variances }: Gaussian, values: readonly number[]): number {
  return values.reduce(
    (sum, value, i) => sum - (Math.log(variances[i]) + (value - means[i]) ** 2 / variances[i]) / 2,
    Math.log(prior),
  );
}

/** Whether a graded label, or a probability, counts as the label 1. */
export function isPositive(value: number): boolean {
  return value >= 0.5;
}

/** The probability that a fitted classifier gives to the label 1. */
export function probability(classifier: Classifier, values: readonly number[]): number {
  const logOdds =
    classifier.method === 'logistic'
      ? values.reduce((sum, value, i) => sum + value * classifier.weights[i], classifier.bias)
      : logDensity(classifier.alike, values) - logDensity(classifier.unlike, values);
  return 1 / (1 + Math.exp(-logOdds));
}
