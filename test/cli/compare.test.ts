import { describe, expect, it } from 'vitest';
import { duplens, duplensJson, folderWith, once, scanJson } from '../support/on-disk';
import { topicalTexts } from '../support/prose';
import { P, Z } from '../support/samples';

describe('compare', () => {
  const FILES = { 'a.md': `- **${P}**`, 'b.txt': P.replace('disk', 'drive') };
  const comparison = once(() => duplensJson(folderWith(FILES), 'compare', 'a.md', 'b.txt'));

  it('gives two files the verdict and the similarity of a scan', () => {
    const { kind, similarity } = scanJson(folderWith(FILES)).findings[0].matches[0];
    expect(comparison()).toMatchObject({ verdict: kind, similarity });
  });

  it('measures the prose of files, without their markup', () => {
    const oneWordApart = expect.objectContaining({ measure: 'levenshtein', units: 'word', value: 1 });
    expect(comparison().metrics).toContainEqual(oneWordApart);
  });

  it('says why a metric has no value', () => {
    expect(comparison().metrics).toContainEqual({
      measure: 'cosine',
      units: 'word',
      features: 'lsa',
      unavailable: expect.stringContaining('50 paragraphs'),
    });
  });

  it('gives no score to a text that is too short', () => {
    const { stdout } = duplens(folderWith(), 'compare', '--text', '医院', Z);
    expect(stdout).toMatch(/^too short\nOnly words.*\nA text is too short/);
  });

  it('names a file that is missing', () => {
    const result = duplens(folderWith(FILES), 'compare', 'a.md', 'gone.md');
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('gone.md: no such file') });
  });
});

describe('compare --pairs', () => {
  const comparePairs = (rows: string) => duplens(folderWith({ 'pairs.tsv': rows }), 'compare', '--pairs', 'pairs.tsv');

  it('answers each line, with the file as the corpus', () => {
    // The texts take three topics in turn, so a text has the topic of the third after it, and not of the second.
    const texts = topicalTexts(3, 90);
    const sharesTopic = texts.map((_, i) => i % 2 === 0);
    const rows = texts.map((text, i) => {
      const partner = texts[(i + (sharesTopic[i] ? 3 : 2)) % texts.length];
      return `${text}\t${partner}\r\n`;
    });
    const cwd = folderWith({ 'pairs.tsv': rows.join(''), '.duplens.json': '{ "topics": 3 }' });

    const { stdout } = duplens(cwd, 'compare', '--pairs', 'pairs.tsv', '--format', 'json');

    const lines = stdout.trim().split('\n');
    const topicMetrics = lines.map((line) => JSON.parse(line).metrics.find(({ features }) => features === 'lda'));
    expect(topicMetrics.map(({ similarity }) => similarity > 0.5)).toEqual(sharesTopic);
  });

  it('finds the texts by the names of their columns', () => {
    const { stdout } = comparePairs(`id\tquestion1\tquestion2\n7\t${P}\t${P}\n8\tcat\tcats\n`);
    expect(stdout).toMatch(/^identical\t1\.0+\t\t2\n.*\ttoo short\t3\n$/);
  });

  it('names the line of each result in JSON, with the columns that it is given', () => {
    const cwd = folderWith({ 'p.csv': `Essays\n\nold;new\n${P};${P}\n\n${P};cats\n` });
    const { stdout } = duplens(cwd, 'compare', '--pairs', 'p.csv', '--columns', 'old,new', '--format', 'json');
    const lines = stdout.trim().split('\n');
    expect(lines.map((line) => JSON.parse(line))).toMatchObject([{ line: 4, verdict: 'identical' }, { line: 6 }]);
  });

  it('names a line that has one column', () => {
    expect(comparePairs('a\tb\nc')).toMatchObject({ status: 2, stderr: expect.stringContaining('pairs.tsv:2') });
  });

  it('does not take a column of ids for texts', () => {
    expect(comparePairs(`7\t${P}\t${P}\n8\t${P}\t${P}\n`).stderr).toContain('a number on every line');
  });
});
