import { expect, it } from 'vitest';
import { pearson } from '../../src/engine/metrics/pearson';
import { spearman } from '../../src/engine/metrics/spearman';

it('gives a known Pearson correlation', () => {
  expect(pearson([1, 2, 3, 4], [1, 3, 2, 4])?.value).toBeCloseTo(0.8);
});

it('gives a known Spearman correlation, with tied ranks', () => {
  expect(spearman([1, 2, 2, 9], [1, 3, 2, 4])).toBeCloseTo(0.9487, 4);
});
