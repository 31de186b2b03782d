import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { version } from '../../package.json';
import { duplens, folderWith, scanJson } from '../support/on-disk';
import { Writer } from '../support/prose';
import { KEYS, P } from '../support/samples';

const PAIR = { 'a.md': `# A\n\n${P}\n\n${KEYS}\n`, 'sub/b.md': P.replace('30', '30 whole') };

describe('the report', () => {
  it('follows the JSON contract', () => {
    const a = { path: 'a.md', start: { line: 3, column: 1 }, end: { line: 3, column: P.length + 1 } };
    const b = { path: 'sub/b.md', start: { line: 1, column: 1 }, end: { line: 1, column: P.length + 7 } };
    const verdict = { kind: 'edited', similarity: 0.984 };
    const report = scanJson(folderWith(PAIR));
    expect(report).toMatchObject({
      schema: 1,
      summary: { files: 2, paragraphs: 3, duplicated: 2, rate: expect.closeTo(65 / 90, 3) },
      findings: [
        { ...a, group: expect.stringMatching(/^[\da-f]{8}$/), matchCount: 1, matches: [{ ...b, ...verdict }] },
        { ...b, group: report.findings[0].group, matchCount: 1, matches: [{ ...a, ...verdict }] },
      ],
      skipped: [],
    });
  });

  it('shows places, differences and a summary as text', () => {
    const { status, stdout } = duplens(folderWith(PAIR), 'scan');
    expect(status).toBe(1);
    for (const part of [
      'a.md:3',
      'sub/b.md:1',
      '98% the same',
      /\{\+whole\+\}|\[-whole-\]/,
      '2 duplicated paragraphs in 1 group',
    ])
      expect(stdout).toMatch(part);
  });

  it('stays short with thousands of groups, unless asked', () => {
    const writer = new Writer(3);
    const text = Array.from({ length: 2000 }, () => writer.words().join(' ')).join('\n\n');
    const cwd = folderWith({ 'a.md': text, 'b.md': text });
    const { stdout } = duplens(cwd, 'scan');
    expect(stdout.split('\n').length).toBeLessThan(150);
    expect(stdout).toContain('1,975 more groups');
    expect(duplens(cwd, 'scan', '--limit', '0').stdout.match(/\(group /g)).toHaveLength(2000);
  });

  it('never says plainly that there are no duplicates when a file was skipped', () => {
    const { status, stdout } = duplens(folderWith({ 'a.md': P, 'b.md': '\0\0\0\x01' }), 'scan');
    expect(status).toBe(0);
    expect(stdout).toMatch(/Skipped b\.md: binary[^]*No duplicates, but 1 file could not be checked/);
  });

  it('keeps control characters away from the terminal', () => {
    const text = `\x1b[2J${P}`;
    const { stdout } = duplens(folderWith({ 'a.md': text, 'b.md': text }), 'scan');
    expect(stdout).toContain('Before you upgrade');
    expect(stdout).not.toContain('\x1b');
  });
});

describe('--output', () => {
  it('writes a report that the next scan does not read', () => {
    const cwd = folderWith(PAIR);
    const reports = [1, 2].map(() => {
      expect(duplens(cwd, 'scan', '--output', 'report.txt')).toMatchObject({ status: 1, stdout: '' });
      return readFileSync(join(cwd, 'report.txt'), 'utf8');
    });
    expect(reports[1]).toBe(reports[0]);
  });

  it('does not overwrite a document', () => {
    const cwd = folderWith(PAIR);
    expect(duplens(cwd, 'scan', '--output', 'a.md').status).toBe(2);
    expect(readFileSync(join(cwd, 'a.md'), 'utf8')).toBe(PAIR['a.md']);
  });
});

describe('exit codes', () => {
  it('are 0 for help, the version and a clean scan', () => {
    const cwd = folderWith({ 'a.md': P });
    expect(duplens(cwd, '--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
    expect(duplens(cwd, 'scan', '--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--format') });
    expect(duplens(cwd, 'scan')).toMatchObject({ status: 0, stderr: '' });
  });

  it.each([
    [['--nope'], {}, /unknown option/],
    [['--format', 'yaml'], {}, /yaml/],
    [['missing'], {}, /missing: no such file/],
    [['empty'], { 'empty/a.png': '' }, /no file to scan/],
    [['--output', 'no/such/report.json'], {}, /Cannot write no\/such\/report\.json/],
    [[], { '.duplens.json': '{ "threshold": 7 }' }, /\.duplens\.json: "threshold"/],
    [[], { '.duplens.json': '{ "treshold": 0.7 }' }, /\.duplens\.json: .*"treshold"/],
    [[], { '.duplens.json': '{\n "exclude": [ }' }, /\.duplens\.json:2:15/],
  ])('are 2 for %j with %j', (args, files, message) => {
    expect(duplens(folderWith({ 'a.md': P, ...files }), 'scan', ...args)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });
});

it('takes options from a config with comments, and flags over it', () => {
  const cwd = folderWith({
    ...PAIR,
    '.duplens.json': '\ufeff{\n  // Exact copies only\n  "threshold": 1,\n  "minLength": 40,\n}',
  });
  expect(scanJson(cwd).summary).toMatchObject({ paragraphs: 0 });
  expect(scanJson(cwd, '--min-length', '15', '--threshold', '0.9').summary).toMatchObject({ duplicated: 2 });
});
