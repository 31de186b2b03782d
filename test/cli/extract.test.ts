import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { writeWithNewFile } from '../../src/documents/new-file';
import { prose } from '../sites/samples';
import { duplens, type Files, folderWith, scanJson } from '../support/on-disk';
import { P, Z } from '../support/samples';

const SITE = { 'conf.py': '', 'a.rst': `${P}\n`, 'deep/b.rst': `Intro.\n\n${P}\n` };
const TO = '_shared/s.rst.txt';
const INCLUDE = `.. include:: /${TO}\n`;
const read = (cwd: string, name: string) => readFileSync(join(cwd, name), 'utf8');

function extractIn(files: Files, ...args: string[]) {
  const cwd = folderWith(files);
  return { cwd, ...duplens(cwd, 'extract', scanJson(cwd).findings[0].group, ...args) };
}

it('prints a diff that Git applies, and writes nothing itself', () => {
  const { cwd, status, stdout } = extractIn(SITE, '--to', TO);
  expect(status).toBe(1);
  expect(read(cwd, 'a.rst')).toBe(SITE['a.rst']);
  const git = spawnSync('git', ['-c', 'core.autocrlf=false', 'apply'], { cwd, input: stdout, encoding: 'utf8' });
  expect(git.status, git.stderr).toBe(0);
  expect([read(cwd, TO), read(cwd, 'a.rst')]).toEqual([`${P}\n`, INCLUDE]);
});

it('writes the snippet and the includes, after which a scan finds nothing', () => {
  const { cwd, status, stdout } = extractIn(SITE, '--to', TO, '--write');
  expect(stdout).toBe(`Created ${TO}\nEdited a.rst\nEdited deep/b.rst\n`);
  expect(status).toBe(0);
  expect(read(cwd, 'deep/b.rst')).toBe(`Intro.\n\n${INCLUDE}`);
  expect(scanJson(cwd).findings).toEqual([]);
});

it('takes the id of a section', () => {
  const section = `${P}\n\n${prose(1)}\n\n${prose(2)}\n`;
  const cwd = folderWith({ 'conf.py': '', 'a.rst': section, 'b.rst': `Intro.\n\n${section}` });
  expect(duplens(cwd, 'extract', scanJson(cwd).sections[0].id, '--to', TO, '--write').status).toBe(0);
  expect(read(cwd, TO)).toBe(section);
});

it('suggests the usual place, and writes nothing without --to', () => {
  const { cwd, status, stderr } = extractIn(SITE, '--write');
  expect(stderr).toMatch(/--write needs --to.* --to _snippets\/[\w-]+\.rst\.txt\n$/);
  expect(status).toBe(2);
  expect(existsSync(join(cwd, '_snippets'))).toBe(false);
});

it('says that a tree has no way to include', () => {
  const { cwd, status, stderr } = extractIn({ 'a.md': P, 'b.md': P }, '--to', 's.md', '--write');
  expect(stderr).toContain(
    'a.md:1 stays as it is: no known site builds this page, so it has no way to include a file.',
  );
  expect(status).toBe(2);
  expect(readdirSync(cwd).sort()).toEqual(['a.md', 'b.md']);
});

it('refuses an id that nothing has', () => {
  expect(duplens(folderWith(SITE), 'extract', 'abc')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('abc'),
  });
});

it('keeps a byte order mark in its page, and out of the snippet', () => {
  const { cwd } = extractIn({ ...SITE, 'a.rst': `\ufeff${P}\n` }, '--to', TO, '--write');
  expect([read(cwd, 'a.rst'), read(cwd, TO)]).toEqual([`\ufeff${INCLUDE}`, `${P}\n`]);
});

it('goes ahead without a page that would read the snippet in another encoding', () => {
  const legacy = iconv.encode(`${Z}\n`, 'gb18030');
  const { cwd, status, stderr } = extractIn(
    { 'conf.py': '', 'a.rst': Z, 'b.rst': Z, 'c.rst': legacy },
    '--to',
    TO,
    '--write',
  );
  expect(stderr).toContain('c.rst:1 cannot be edited: the edit would not survive the file’s encoding');
  expect(status).toBe(1);
  expect(readFileSync(join(cwd, 'c.rst')).equals(legacy)).toBe(true);
  expect(read(cwd, TO)).toBe(`${Z}\n`);
});

it('edits nothing if the snippet cannot be created', () => {
  const { cwd, status, stderr } = extractIn({ ...SITE, _shared: 'A file.' }, '--to', TO, '--write');
  expect(stderr).toMatch(/Cannot create .*\nNo file was edited/);
  expect(status).toBe(2);
  expect(read(cwd, 'a.rst')).toBe(SITE['a.rst']);
});

it('takes back the snippet and its folders if a page has changed meanwhile', () => {
  const cwd = folderWith({ 'a.rst': 'old', 'b.rst': 'changed' });
  const changes = ['a.rst', 'b.rst'].map((name) => {
    return { file: join(cwd, name), before: Buffer.from('old'), after: Buffer.from('new') };
  });
  expect(() => writeWithNewFile(changes, { file: join(cwd, 'x/y/s.inc'), text: 'old' })).toThrow('No file was edited.');
  expect(readdirSync(cwd).sort()).toEqual(['a.rst', 'b.rst']);
  expect(read(cwd, 'a.rst')).toBe('old');
});
