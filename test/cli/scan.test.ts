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
    expect(stdout).toContain('a.md:3');
    expect(stdout).toContain('sub/b.md:1');
    expect(stdout).toContain('98% the same');
    expect(stdout).toMatch(/\{\+whole\+\}|\[-whole-\]/);
    expect(stdout).toContain('2 duplicated paragraphs in 1 group');
  });

  describe('with thousands of groups', () => {
    const writer = new Writer(3);
    const paragraphs = Array.from({ length: 2000 }, () => writer.words().join(' '));
    // In one order they would be a single section.
    const FILES = { 'a.md': paragraphs.join('\n\n'), 'b.md': paragraphs.toReversed().join('\n\n') };

    it('stays short, and counts what it leaves out', () => {
      const { stdout } = duplens(folderWith(FILES), 'scan');
      expect(stdout.split('\n').length).toBeLessThan(150);
      expect(stdout).toContain('1,975 more groups');
    });

    it('shows them all with --limit 0', () => {
      const { stdout } = duplens(folderWith(FILES), 'scan', '--limit', '0');
      expect(stdout.match(/\(group /g)).toHaveLength(2000);
    });
  });

  it('never says plainly that there are no duplicates when a file was skipped', () => {
    const { status, stdout } = duplens(folderWith({ 'a.md': P, 'b.md': '\0\0\0\x01' }), 'scan');
    expect(status).toBe(0);
    expect(stdout).toMatch(/^No duplicates, but 1 file could not be checked[^]*Skipped b\.md: binary/);
  });

  it('keeps control characters away from the terminal', () => {
    const text = `\x1b[2J${P}`;
    const { stdout } = duplens(folderWith({ 'a.md': text, 'b.md': text }), 'scan');
    expect(stdout).toContain('Before you upgrade');
    expect(stdout).not.toContain('\x1b');
  });
});

describe('exit codes', () => {
  it('are 0 for the version', () => {
    expect(duplens(folderWith(), '--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
  });

  it('are 0 for help', () => {
    const result = duplens(folderWith(), 'scan', '--help');
    expect(result).toMatchObject({ status: 0, stdout: expect.stringContaining('--format') });
  });

  it('are 0 for a clean scan', () => {
    expect(duplens(folderWith({ 'a.md': P }), 'scan')).toMatchObject({ status: 0, stderr: '' });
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

describe('a config', () => {
  const FILES = {
    ...PAIR,
    '.duplens.json': '\ufeff{\n  // Exact copies only\n  "threshold": 1,\n  "minLength": 40,\n}',
  };

  it('may have a byte order mark, comments and a trailing comma', () => {
    expect(scanJson(folderWith(FILES)).summary.paragraphs).toBe(0);
  });

  it('gives way to flags', () => {
    const { summary } = scanJson(folderWith(FILES), '--min-length', '15', '--threshold', '0.9');
    expect(summary.duplicated).toBe(2);
  });
});
