/** Two classifiers over a vector of numbers. A label is 1, 0, or anything between for a graded judgement. */
import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { type Classifier, type Gaussian, probability } from './prediction';

export interface Example {
  values: number[];
  label: number;
}

/** The pull of each weight towards 0, over standardised values. */
const RIDGE = 1;
const NEWTON_STEPS = 12;
const LONGEST_STEP = 2;
/** The multiplications that one Hessian may take. Past that, it is estimated from a sample. */
const HESSIAN_BUDGET = 2e8;

function gaussianOf(examples: readonly Example[], weightOf: (label: number) => number): Gaussian {
  const total = examples.reduce((sum, { label }) => sum + weightOf(label), 1e-9);
  const meanOf = (term: (values: number[]) => number): number =>
    examples.reduce((sum, { values, label }) => sum + weightOf(label) * term(values), 0) / total;
  const means = examples[0].values.map((_, i) => meanOf((values) => values[i]));
  return {
    prior: total / examples.length,
    means,
    variances: means.map((mean, i) => meanOf((values) => (values[i] - mean) ** 2) + 1e-4),
  };
}

export function fitNaiveBayes(examples: readonly Example[]): Classifier {
  return {
    method: 'bayes',
    alike: gaussianOf(examples, (label) => label),
    unlike: gaussianOf(examples, (label) => 1 - label),
  };
}

/** The rows are sampled in proportion to their curvature, so that a rare class is not missed. */
function hessianOf(rows: readonly number[][], chances: readonly number[]): Matrix {
  const size = rows[0].length;
  const lower = Array.from({ length: size }, (_, i) => new Float64Array(i + 1));
  const sampled = (2 * HESSIAN_BUDGET) / size ** 2;
  const quantum = rows.length <= sampled ? 0 : chances.reduce((sum, p) => sum + p * (1 - p), 0) / sampled;
  let weight = 0;
  rows.forEach((row, example) => {
    weight += chances[example] * (1 - chances[example]);
    if (weight < quantum) return;
    for (let i = 0; i < size; i++)
      for (let j = 0, line = lower[i], scale = weight * row[i]; j <= i; j++) line[j] += scale * row[j];
    weight = 0;
  });
  return new Matrix(
    lower.map((_, i) => lower.map((__, j) => lower[Math.max(i, j)][Math.min(i, j)] + (i === j ? RIDGE : 0))),
  );
}

/** By Newton's method, on standardised values. The weights that it returns apply to the raw ones. */
export function fitLogistic(examples: readonly Example[]): Classifier {
  const { means, variances } = gaussianOf(examples, () => 1);
  const scales = variances.map(Math.sqrt);
  const rows = examples.map(({ values }) => [...values.map((value, i) => (value - means[i]) / scales[i]), 1]);
  const size = means.length + 1;
  const alike = examples.reduce((sum, { label }) => sum + label, 1);
  let weights = [...means.map(() => 0), Math.log(alike / (examples.length + 2 - alike))];
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const gradient = weights.map((weight) => RIDGE * weight);
    const chances = rows.map((row) => probability({ method: 'logistic', weights, bias: 0 }, row));
    rows.forEach((row, example) => {
      for (let i = 0; i < size; i++) gradient[i] += (chances[example] - examples[example].label) * row[i];
    });
    const change = new CholeskyDecomposition(hessianOf(rows, chances))
      .solve(Matrix.columnVector(gradient))
      .getColumn(0);
    // An estimated Hessian can overshoot, so no step is longer than this.
    const damping = Math.min(LONGEST_STEP / Math.hypot(...change), 1);
    weights = weights.map((weight, i) => weight - damping * change[i]);
  }
  const raw = scales.map((scale, i) => weights[i] / scale);
  return {
    method: 'logistic',
    weights: raw,
    bias: raw.reduce((bias, weight, i) => bias - weight * means[i], weights[size - 1]),
  };
}
