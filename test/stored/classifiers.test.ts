import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readScorer } from '../../src/models/scorer-file';
import { duplens } from '../support/on-disk';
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
