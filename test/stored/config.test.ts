import { describe, expect, it } from 'vitest';
import { loadConfig } from '../../src/config/config';
import { duplens, scanJson } from '../support/on-disk';
import { storedFolder } from './release';

describe('a config with every key of 0.1.0', () => {
  it('gives each option its value', async () => {
    expect(await loadConfig(storedFolder('config'))).toMatchObject({
      include: ['docs/**'],
      exclude: ['**/old.{md,txt}'],
      formats: { '.page': 'markdown' },
      boilerplate: ['notice.txt'],
      isolated: ['docs/versions/*'],
      severity: {
        identical: 'hint',
        edited: 'warning',
        contained: 'off',
        reworded: 'information',
        conflict: 'error',
        outOfSync: 'error',
      },
      threshold: 0.7,
      minLength: 10,
      minPassage: 20,
      userDictionary: 'dictionary.txt',
      stopWords: ['harbour', '网点'],
      lsaDimensions: 20,
      topics: 3,
      classifier: '../classifiers/bayes.json',
      vectors: '../vectors/words.bin',
      maxVectorWords: 10,
    });
  });

  it('decides which files and paragraphs a scan compares', () => {
    const { summary, findings } = scanJson(storedFolder('config'));
    expect(summary.files).toBe(3);
    expect(findings.map(({ path, start }) => `${path}:${start.line}`)).toEqual([
      'docs/guide.md:1',
      'docs/handbook.page:1',
    ]);
  });

  it('names the vectors, and how many of their words are read', () => {
    const { stdout } = duplens(storedFolder('config'), 'vectors', 'similar', 'courier', '--limit=20', '--format=json');
    expect(JSON.parse(stdout)).toHaveLength(9);
  });

  it('names the classifier', () => {
    const pairs = '../classifiers/pairs.tsv';
    const { stdout } = duplens(storedFolder('config'), 'classifier', 'eval', pairs, '--format=json');
    expect(JSON.parse(stdout).classifier.spearman).toBeCloseTo(0.92674, 4);
  });
});
