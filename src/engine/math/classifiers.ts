/** Two classifiers over a vector of numbers. A label is 1, 0, or anything between for a graded judgement. */
import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { type Classifier, type Gaussian, probability } from './prediction';
import { symmetricMatrix } from './symmetric-matrix';
import { sumOf } from './vectors';

export interface Example {
  values: number[];
  label: number;
}

/** The pull of each weight towards 0, over standardised values. */
const RIDGE = 1;
const NEWTON_STEPS = 12;
/** An estimated Hessian can overshoot, so no step is longer than this. */
const LONGEST_STEP = 2;
/** The multiplications that one Hessian may take. Past that, it is estimated from a sample. */
const HESSIAN_BUDGET = 2e8;
/** These keep a class without examples, and a value that never varies, from dividing by zero. */
const LEAST_TOTAL_WEIGHT = 1e-9;
const LEAST_VARIANCE = 1e-4;

function gaussianOf(examples: readonly Example[], weightOf: (label: number) => number): Gaussian {
  const totalWeight = examples.reduce((sum, { label }) => sum + weightOf(label), LEAST_TOTAL_WEIGHT);
  const meanOf = (term: (values: number[]) => number): number =>
    examples.reduce((sum, { values, label }) => sum + weightOf(label) * term(values), 0) / totalWeight;
  const means = examples[0].values.map((_, i) => meanOf((values) => values[i]));
  const variances = means.map((mean, i) => meanOf((values) => (values[i] - mean) ** 2) + LEAST_VARIANCE);
  return { prior: totalWeight / examples.length, means, variances };
}

export function fitNaiveBayes(examples: readonly Example[]): Classifier {
  return {
    method: 'bayes',
    alike: gaussianOf(examples, (label) => label),
    unlike: gaussianOf(examples, (label) => 1 - label),
  };
}

/** Adds `weight` times the outer product of `values` with itself to the lower triangle of a symmetric matrix. */
function addOuterProduct(triangle: readonly Float64Array[], values: readonly number[], weight: number): void {
  for (let i = 0; i < values.length; i++) {
    const row = triangle[i];
    const scale = weight * values[i];
    for (let j = 0; j <= i; j++) row[j] += scale * values[j];
  }
}

/** Past the budget, examples are sampled in proportion to their curvature, so that a rare class is not missed. */
function hessianOf(examples: readonly Example[], chances: readonly number[]): Matrix {
  const size = examples[0].values.length;
  const curvatures = chances.map((chance) => chance * (1 - chance));
  const sampleSize = (2 * HESSIAN_BUDGET) / size ** 2;
  const curvaturePerSample = examples.length <= sampleSize ? 0 : sumOf(curvatures) / sampleSize;

  const triangle = Array.from({ length: size }, (_, i) => new Float64Array(i + 1));
  let gathered = 0;
  for (let i = 0; i < examples.length; i++) {
    gathered += curvatures[i];
    if (gathered < curvaturePerSample) continue;
    addOuterProduct(triangle, examples[i].values, gathered);
    gathered = 0;
  }
  for (let i = 0; i < size; i++) triangle[i][i] += RIDGE;
  return symmetricMatrix(size, (row, column) => triangle[row][column]);
}

function gradientOf(examples: readonly Example[], chances: readonly number[], weights: readonly number[]): Matrix {
  const gradient = weights.map((weight) => RIDGE * weight);
  examples.forEach(({ values, label }, example) => {
    const error = chances[example] - label;
    for (let i = 0; i < values.length; i++) gradient[i] += error * values[i];
  });
  return Matrix.columnVector(gradient);
}

function afterNewtonStep(examples: readonly Example[], weights: number[]): number[] {
  const chances = examples.map(({ values }) => probability({ method: 'logistic', weights, bias: 0 }, values));
  const hessian = new CholeskyDecomposition(hessianOf(examples, chances));
  const change = hessian.solve(gradientOf(examples, chances, weights)).getColumn(0);
  const damping = Math.min(LONGEST_STEP / Math.hypot(...change), 1);
  return weights.map((weight, i) => weight - damping * change[i]);
}

/** The log odds of the label 1, as if each class had one example more. */
function priorLogOdds(examples: readonly Example[]): number {
  const alike = examples.reduce((sum, { label }) => sum + label, 1);
  const unlike = examples.length + 2 - alike;
  return Math.log(alike / unlike);
}

/** By Newton's method, on standardised values. The weights that it returns apply to the raw ones. */
export function fitLogistic(examples: readonly Example[]): Classifier {
  const { means, variances } = gaussianOf(examples, () => 1);
  const deviations = variances.map(Math.sqrt);
  // Each example ends in a constant 1, whose weight is the bias.
  const standardised = examples.map(({ values, label }) => ({
    values: [...values.map((value, i) => (value - means[i]) / deviations[i]), 1],
    label,
  }));
  let fitted = [...means.map(() => 0), priorLogOdds(examples)];
  for (let step = 0; step < NEWTON_STEPS; step++) fitted = afterNewtonStep(standardised, fitted);

  const weights = deviations.map((deviation, i) => fitted[i] / deviation);
  const standardisedBias = fitted[means.length];
  const bias = weights.reduce((rest, weight, i) => rest - weight * means[i], standardisedBias);
  return { method: 'logistic', weights, bias };
}
