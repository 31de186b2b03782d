import { expect, it } from 'vitest';
import { fitLogistic, fitNaiveBayes } from '../../src/engine/math/classifiers';
import { probability } from '../../src/engine/math/prediction';
import { randomOf } from '../support/prose';

function sigmoid(logOdds: number) {
  return 1 / (1 + Math.exp(-logOdds));
}

it('recovers the weights of a known rule by logistic regression', () => {
  const random = randomOf(1);
  const examples = Array.from({ length: 3000 }, () => {
    const values = [random(100) / 25, random(100) / 25];
    return { values, label: sigmoid(2 * values[0] - values[1] - 2) };
  });
  expect(fitLogistic(examples)).toEqual({
    method: 'logistic',
    weights: [expect.closeTo(2, 1), expect.closeTo(-1, 1)],
    bias: expect.closeTo(-2, 1),
  });
});

it('gives the known probability between two Gaussians by naive Bayes', () => {
  const examples = [-1, 1, 3, 5].map((value) => ({ values: [value], label: Number(value > 2) }));
  // The means are 0 and 4 and both variances are 1, so the log odds at 2.5 are (2.5² − 1.5²) / 2.
  expect(probability(fitNaiveBayes(examples), [2.5])).toBeCloseTo(sigmoid(2), 3);
});
