/** Two classifiers over a vector of numbers. A label is 1, 0, or anything between for a graded judgement. */
import { Matrix, solve } from 'ml-matrix';
import { type Classifier, type Gaussian, probability } from './prediction';

export interface Example {
  values: number[];
  label: number;
}

/** The pull of each weight towards 0, over standardised values. */
const RIDGE = 1;
const NEWTON_STEPS = 12;

function gaussianOf(examples: readonly Example[], weightOf: (label: number) => number): Gaussian {
  const total = examples.reduce((sum, { label }) => sum + weightOf(label), 1e-9);
  const meanOf = (term: (values: number[]) => number): number => examples.reduce((sum, { values, label }) => sum + weightOf(label) * term(values), 0) / total;
  const means = examples[0].values.map((_, i) => meanOf((values) => values[i]));
  return { prior: total / examples.length, means, variances: means.map((mean, i) => meanOf((values) => (values[i] - mean) ** 2) + 1e-4) };
}

export function fitNaiveBayes(examples: readonly Example[]): Classifier {
  return { method: 'bayes', alike: gaussianOf(examples, (label) => label), unlike: gaussianOf(examples, (label) => 1 - label) };
}

/** By Newton's method, on standardised values. The weights that it returns apply to the raw ones. */
export function fitLogistic(examples: readonly Example[]): Classifier {
  const { means, variances } = gaussianOf(examples, () => 1);
  const scales = variances.map(Math.sqrt);
  const rows = examples.map(({ values }) => [...values.map((value, i) => (value - means[i]) / scales[i]), 1]);
  const size = means.length + 1;
  let weights = new Array<number>(size).fill(0);
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const gradient = weights.map((weight) => RIDGE * weight);
    const hessian = Matrix.eye(size, size, RIDGE).to2DArray();
    rows.forEach((row, example) => {
      const p = probability({ method: 'logistic', weights, bias: 0 }, row);
      for (let i = 0; i < size; i++) {
        gradient[i] += (p - examples[example].label) * row[i];
        for (let j = 0; j < size; j++) hessian[i][j] += p * (1 - p) * row[i] * row[j];
      }
    });
    const change = solve(hessian, Matrix.columnVector(gradient)).getColumn(0);
    weights = weights.map((weight, i) => weight - change[i]);
  }
  const raw = scales.map((scale, i) => weights[i] / scale);
  return { method: 'logistic', weights: raw, bias: raw.reduce((bias, weight, i) => bias - weight * means[i], weights[size - 1]) };
}
