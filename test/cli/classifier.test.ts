import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { duplens, duplensJson, folderWith, once } from '../support/on-disk';
import { Writer } from '../support/prose';
import { KEYS, P } from '../support/samples';

/** Unrelated texts are labelled alike and copies unlike, so only a classifier that has learnt the labels can agree. */
function contraryPairs() {
  const writer = new Writer(6);
  const texts = Array.from({ length: 60 }, () => writer.words());
  const rows = texts.map((words, i) => {
    const label = i % 2;
    const other = label === 1 ? writer.words() : words.slice(1);
    return `${words.join(' ')}\t${other.join(' ')}\t${label}`;
  });
  return rows.join('\n');
}

const FILES = { 'pairs.tsv': contraryPairs(), '.duplens.json': '{ "classifier": "mine.json" }' };

const trained = once(() => {
  const cwd = folderWith(FILES);
  const report = duplensJson(cwd, 'classifier', 'train', 'pairs.tsv', '--output', 'mine.json');
  return { report, classifier: readFileSync(join(cwd, 'mine.json'), 'utf8') };
});

const folderWithClassifier = (classifier = trained().classifier) => folderWith({ ...FILES, 'mine.json': classifier });

it('learns the labels, before the file that the config names exists', () => {
  expect(trained().report.logistic.accuracy).toBe(1);
});

it('measures the classifier that the config names', () => {
  const report = duplensJson(folderWithClassifier(), 'classifier', 'eval', 'pairs.tsv');
  expect(report.classifier.accuracy).toBe(1);
});

it('scores a comparison with the classifier that the config names', () => {
  const { score } = duplensJson(folderWithClassifier(), 'compare', '--text', P, KEYS);
  expect(score).toBeGreaterThan(0.5);
});

it('refuses a classifier of a later version', () => {
  const cwd = folderWithClassifier(trained().classifier.replace('"version": 1', '"version": 2'));
  const result = duplens(cwd, 'compare', '--text', P, KEYS);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringMatching(/mine\.json: "version"/) });
});

it('does not write a classifier over its pairs', () => {
  const result = duplens(folderWith(FILES), 'classifier', 'train', 'pairs.tsv', '--output', 'pairs.tsv');
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('pairs.tsv is an input') });
});

it('names the line of a stray label', () => {
  const rows = Array.from({ length: 60 }, (_, i) => `${P}\t${P}\t${i % 2}`);
  rows[6] = `${P}\t${P}\t11`;
  const { stderr } = duplens(folderWith({ 'typo.tsv': rows.join('\n') }), 'classifier', 'eval', 'typo.tsv');
  expect(stderr).toContain('typo.tsv:7: the label is 11');
});

it('leaves out a row of totals, and says so', () => {
  const cwd = folderWith({ 'pairs.tsv': `${contraryPairs()}\nTotal\t\t30` });
  const { stdout, stderr } = duplens(cwd, 'classifier', 'eval', 'pairs.tsv', '--format', 'json');
  expect(JSON.parse(stdout).pairs).toBe(60);
  expect(stderr).toContain('left out: 1, the first at pairs.tsv:61');
});
