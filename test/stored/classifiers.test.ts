import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readScorer } from '../../src/models/scorer-file';
import { duplens, write } from '../support/on-disk';
import { storedFolder } from './release';

describe.each([
  { file: 'logistic.json', spearman: 0.86697 },
  { file: 'bayes.json', spearman: 0.92674 },
])('the classifier $file from 0.1.0', ({ file, spearman }) => {
  it('opens with every signal and weight', () => {
    const path = join(storedFolder('classifiers'), file);
    expect(readScorer(path)).toEqual(JSON.parse(readFileSync(path, 'utf8')));
  });

  it('ranks its pairs as it did in that release', () => {
    const folder = storedFolder('classifiers');
    const { stdout } = duplens(folder, 'classifier', 'eval', 'pairs.tsv', '--classifier', file, '--format=json');
    expect(JSON.parse(stdout)).toMatchObject({
      pairs: 24,
      classifier: { accuracy: 1, f1: 1, spearman: expect.closeTo(spearman, 4) },
    });
  });
});

it('scores a new pair with the logistic classifier as 0.1.0 did', () => {
  const folder = storedFolder('classifiers');
  write(folder, { '.duplens.json': '{ "classifier": "logistic.json" }' });
  const texts = [
    'The van leaves the depot early in the morning',
    'The courier reads the list in the depot each morning',
  ];
  const { stdout } = duplens(folder, 'compare', '--text', ...texts, '--format=json');
  expect(JSON.parse(stdout).score).toBeCloseTo(0.916019, 5);
});
