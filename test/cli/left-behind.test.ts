import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { git } from '../git/real-git';
import { commitAs, P60, page, repositoryOf, withStaleCopy } from '../history/repository';
import { duplens, scanJson, write } from '../support/on-disk';
import { KEYS, NETWORK, P, Z } from '../support/samples';

/** Too short to be a duplicate, so that only its edit can fail a scan. */
const LINE = 'Finished jobs stay listed for about a month.';
const SHORT_COPIES = { 'a.md': page(KEYS, LINE), 'b.md': page(NETWORK, LINE) };
const SHORT_EDIT = { 'a.md': page(KEYS, LINE.replace('month', 'week')) };

it('fails a scan for a copy that a commit left behind, and names the commit', () => {
  const cwd = repositoryOf(SHORT_COPIES, SHORT_EDIT);
  expect(duplens(cwd, 'scan').status).toBe(0);
  const { status, stdout } = duplens(cwd, 'scan', '--history');
  expect(status).toBe(1);
  expect(stdout.split('\n').slice(2, 5)).toEqual([
    `Left behind on 2024-03-02: Version 2 (${git(cwd, 'rev-parse', 'HEAD').slice(0, 10)})`,
    '  b.md:3 lacks the edit in a.md:3',
    '      Finished jobs stay listed for about a [-month-]{+week+}.',
  ]);
  expect(stdout).toContain('1 copy left behind.');
});

it('fails --changed until the diff of fix --changed is applied', () => {
  const cwd = repositoryOf(SHORT_COPIES);
  write(cwd, SHORT_EDIT);
  expect(duplens(cwd, 'scan', '--changed')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^1 copy left behind\. .*\n\nLeft behind by this change\n/),
  });
  const { status, stdout } = duplens(cwd, 'fix', '--changed');
  expect(status).toBe(1);
  execFileSync('git', ['-c', 'core.autocrlf=false', 'apply'], { cwd, input: stdout });
  expect(readFileSync(join(cwd, 'b.md'), 'utf8')).toBe(page(NETWORK, LINE.replace('month', 'week')));
  expect(scanJson(cwd, '--changed').outOfSync).toEqual([]);
});

it('writes a fix from history in the encoding of the stale file', () => {
  const inGbk = (text: string) => iconv.encode(`${text}\r\n`, 'gbk');
  const edited = Z.replace('三十', '六十');
  const cwd = repositoryOf({ 'a.md': page(Z), 'b.md': inGbk(Z) }, { 'a.md': page(edited) });
  expect(duplens(cwd, 'fix', '--history', '--write')).toMatchObject({ status: 0, stdout: 'Edited b.md\n' });
  expect(readFileSync(join(cwd, 'b.md'))).toEqual(inGbk(edited));
  expect(duplens(cwd, 'fix', '--history')).toMatchObject({ status: 0, stdout: '' });
});

it('passes once --update-baseline has accepted the difference', () => {
  const cwd = withStaleCopy();
  expect(duplens(cwd, 'scan', '--history', '--update-baseline').status).toBe(0);
  expect(duplens(cwd, 'scan', '--history').status).toBe(0);
});

it('prints no escape character from the subject of a commit', () => {
  const cwd = repositoryOf({ 'a.md': page(P), 'b.md': page(P), 'c.md': page(P) });
  commitAs(cwd, 'Wipe \x1b[2J\x01 it', { 'a.md': page(P60), 'b.md': page(P.replace('30', '90')) });
  expect(duplens(cwd, 'scan', '--history').stdout).toContain('Wipe \ufffd[2J\ufffd it');
  expect(duplens(cwd, 'fix', '--history').stderr).toContain('Wipe \ufffd[2J\ufffd it');
});
