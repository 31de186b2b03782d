import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { duplens, environment, folderWith, scanJson, write } from '../support/on-disk';
import { topicalTexts, Writer } from '../support/prose';
import { KEYS, P, Z } from '../support/samples';

const json = (cwd: string, ...args: string[]) => JSON.parse(duplens(cwd, ...args, '--format', 'json').stdout);

/** Runs a module in a project that depends on this package. */
function asDependent(cwd: string, source: string) {
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(resolve('.'), join(cwd, 'node_modules/duplens'));
  write(cwd, { 'main.mts': source });
  const tsc = [
    resolve('node_modules/typescript/bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2022',
    '--lib',
    'es2022,dom',
    'main.mts',
  ];
  execFileSync(process.execPath, tsc, { cwd, stdio: 'inherit' });
  return JSON.parse(execFileSync(process.execPath, ['main.mjs'], { cwd, env: environment(), encoding: 'utf8' }));
}

it('compares files with the verdict and the similarity of a scan', () => {
  const cwd = folderWith({ 'a.md': `- **${P}**`, 'b.txt': P.replace('disk', 'drive') });
  const { kind, similarity } = scanJson(cwd).findings[0].matches[0];
  const result = json(cwd, 'compare', 'a.md', 'b.txt');
  expect(result).toMatchObject({ verdict: kind, similarity });
  expect(result.metrics).toContainEqual(expect.objectContaining({ measure: 'levenshtein', units: 'word', value: 1 }));
  expect(result.metrics).toContainEqual({
    measure: 'cosine',
    units: 'word',
    features: 'lsa',
    unavailable: expect.stringContaining('50 paragraphs'),
  });
  expect(duplens(cwd, 'compare', '--text', '医院', Z).stdout).toMatch(/^different\nA text is too short/);
  expect(duplens(cwd, 'compare', 'a.md', 'gone.md')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('gone.md: no such file'),
  });
});

it('answers each line of --pairs, with the file as the corpus', () => {
  const texts = topicalTexts(3, 90);
  const cwd = folderWith({
    'pairs.tsv': texts.map((text, i) => `${text}\t${texts[(i + 3 - (i % 2)) % 90]}\r\n`).join(''),
    'bad.tsv': 'a\tb\nc',
    '.duplens.json': '{ "topics": 3 }',
  });
  const lines = duplens(cwd, 'compare', '--pairs', 'pairs.tsv', '--format', 'json').stdout.trim().split('\n');
  const sameTopic = lines.map(
    (line) => JSON.parse(line).metrics.find(({ features }) => features === 'lda').similarity > 0.5,
  );
  expect(sameTopic).toEqual(texts.map((_, i) => i % 2 === 0));
  expect(duplens(cwd, 'compare', '--pairs', 'bad.tsv')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('bad.tsv:2'),
  });
});

it('sorts files into their topics', () => {
  const cwd = folderWith(Object.fromEntries(topicalTexts(3, 30).map((text, i) => [`${i % 3}-${i}.txt`, text])));
  const { topics } = json(cwd, 'topics', '--count', '3');
  expect(
    topics.map(({ words, documents }) => words[0][1] + documents.map(({ path }) => path[0]).join('')).sort(),
  ).toEqual(['0', '1', '2'].map((digit) => digit.repeat(11)));
});

it('trains a classifier that the config can name', () => {
  const writer = new Writer(6);
  // The labels go against intuition, so only a classifier that has learnt them can agree.
  const rows = Array.from({ length: 60 }, () => writer.words()).map(
    (words, i) => `${words.join(' ')}\t${(i % 2 ? writer.words() : words.slice(1)).join(' ')}\t${i % 2}`,
  );
  const cwd = folderWith({ 'pairs.tsv': rows.join('\n'), '.duplens.json': '{ "classifier": "mine.json" }' });
  expect(json(cwd, 'classifier', 'train', 'pairs.tsv', '--output', 'mine.json').logistic.accuracy).toBe(1);
  expect(json(cwd, 'classifier', 'eval', 'pairs.tsv').classifier.accuracy).toBe(1);
  expect(json(cwd, 'compare', '--text', P, KEYS).score).toBeGreaterThan(0.5);
  expect(duplens(cwd, 'classifier', 'train', 'pairs.tsv', '--output', 'pairs.tsv').status).toBe(2);
  write(cwd, { 'mine.json': readFileSync(join(cwd, 'mine.json'), 'utf8').replace('"version": 1', '"version": 2') });
  expect(duplens(cwd, 'compare', '--text', P, KEYS)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/mine\.json: "version"/),
  });
});

it('is a typed library, which cuts and parses Chinese with jieba', () => {
  const cwd = folderWith({ 'a.md': P, 'b.md': P });
  const { report, plain, turned } = asDependent(
    cwd,
    `import { compareAll, type Report, scan } from 'duplens';
     const report: Report = await scan('.');
     const [plain, turned] = await compareAll([['我爱北京天安门', '我爱北京'], ['老师把窗户打开了', '窗户被老师打开了']]);
     // @ts-expect-error: the types are real
     if (plain.verdict === 'nonsense') throw new Error();
     console.log(JSON.stringify({ report, plain: plain.evidence.units, turned: turned.evidence.units.svo }));`,
  );
  expect(report).toEqual(scanJson(cwd));
  expect([plain.word.a, plain.bigram.a.join('/'), plain.triple.a, plain.svo.a]).toEqual([
    ['我', '爱', '北京', '天安门'],
    '我爱/爱北/北京/京天/天安/安门',
    ['我+爱+北京'],
    ['我+爱+天安门'],
  ]);
  expect(turned).toEqual({ a: ['老师+打开+窗户'], b: ['老师+打开+窗户'] });
});

it('reads pairs by the names of their columns, and refuses ids and a stray label', () => {
  const labelled = Array.from({ length: 60 }, (_, i) => `${P}\t${P}\t${i === 6 ? 11 : i % 2}\n`).join('');
  const cwd = folderWith({
    'named.tsv': `id\tquestion1\tquestion2\n7\t${P}\t${P}\n8\tcat\tcats\n`,
    'ids.tsv': `7\t${P}\t${P}\n8\t${P}\t${P}\n`,
    'typo.tsv': labelled,
  });
  expect(duplens(cwd, 'compare', '--pairs', 'named.tsv').stdout).toMatch(/^identical\t1\.0+\n.*\ttoo short\n$/);
  expect(duplens(cwd, 'compare', '--pairs', 'ids.tsv').stderr).toContain('a number on every line');
  expect(duplens(cwd, 'classifier', 'eval', 'typo.tsv').stderr).toContain('typo.tsv:7: the label is 11');
});
