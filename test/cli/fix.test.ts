import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { CLI, duplens, environment, type Files, folderWith, scanJson, write } from '../support/on-disk';
import { KEYS, P, Z } from '../support/samples';

const BASELINE = '.duplens-baseline.json';
const days = (count: number, text = P) => text.replace('30', String(count));
const read = (cwd: string, name: string) => readFileSync(join(cwd, name), 'utf8');
const groupIn = (cwd: string, path: string): string =>
  scanJson(cwd).findings.find((finding) => finding.path === path).group;

/** A folder whose first file's group is kept in sync, after some edits. */
function synced(files: Files, edits: Files) {
  const cwd = folderWith(files);
  expect(duplens(cwd, 'baseline', 'accept', groupIn(cwd, Object.keys(files)[0]), '--keep-in-sync').status).toBe(0);
  write(cwd, edits);
  return cwd;
}

function applyDiff(cwd: string, args: string[] = [], gitFolder = cwd) {
  const diff = spawnSync(process.execPath, [CLI, 'fix', ...args], { cwd, env: environment() });
  expect(diff.status).toBe(1);
  const options = { cwd: gitFolder, input: diff.stdout, encoding: 'utf8' } as const;
  const git = spawnSync('git', ['-c', 'core.autocrlf=false', 'apply'], options);
  expect(git.status, git.stderr).toBe(0);
}

describe('fix', () => {
  it('prints a diff, and changes nothing', () => {
    const cwd = synced({ 'a.md': `${P}\n`, 'b.md': `${P}\n` }, { 'a.md': `${days(60)}\n` });
    const baseline = read(cwd, BASELINE);
    const { status, stdout } = duplens(cwd, 'fix');
    expect(stdout).toBe(`diff --git a/b.md b/b.md\n--- a/b.md\n+++ b/b.md\n@@ -1,1 +1,1 @@\n-${P}\n+${days(60)}\n`);
    expect([status, read(cwd, 'b.md'), read(cwd, BASELINE)]).toEqual([1, `${P}\n`, baseline]);
  });

  const page = (text: string) => `# 标题\n\n${text}\n\n结尾。\n`;
  const savedAs = (text: string): Record<string, Buffer> => ({
    'plain.md': Buffer.from(page(text)),
    'crlf.md': Buffer.from(page(text).replaceAll('\n', '\r\n')),
    'bom.md': Buffer.from(`\ufeff${text}\n`),
    'no final newline.md': Buffer.from(text),
    '使用 手册/备份.md': Buffer.from(page(text)),
    'gbk.md': iconv.encode(page(text), 'gbk'),
    'utf-16le.md': iconv.encode(page(text).replaceAll('\n', '\r\n'), 'utf-16le', { addBOM: true }),
    'utf-16be.md': iconv.encode(page(text), 'utf-16be', { addBOM: true }),
  });

  it.each([
    ['git apply', (cwd: string) => applyDiff(cwd)],
    ['--write', (cwd: string) => expect(duplens(cwd, 'fix', '--write').status).toBe(0)],
  ])('keeps every untouched byte through %s', (_, apply) => {
    const edited = Z.replace('三十', '六十');
    const cwd = synced({ 'a.md': Z, ...savedAs(Z) }, { 'a.md': edited });
    apply(cwd);
    for (const [name, bytes] of Object.entries(savedAs(edited))) {
      expect(readFileSync(join(cwd, name)), name).toEqual(bytes);
    }
  });

  it.each(['docs', '.'])('gives, in a subfolder of a repository, a diff that applies in %s', (folder) => {
    const cwd = synced({ 'docs/a.md': P, 'docs/b.md': P }, { 'docs/a.md': days(60) });
    spawnSync('git', ['init'], { cwd });
    applyDiff(join(cwd, 'docs'), [], join(cwd, folder));
    expect(read(cwd, 'docs/b.md')).toBe(days(60));
  });

  it('says where to apply a diff that reaches outside the current folder', () => {
    const cwd = synced({ 'docs/a.md': P, 'b.md': P }, { 'docs/a.md': days(60) });
    expect(duplens(join(cwd, 'docs'), 'fix', '..').stderr).toContain(`run git apply in ${cwd}.`);
  });

  it('gives every copy all the edits, and measures later ones from there', () => {
    const added = `${P} Tell your team.`;
    const cwd = synced({ 'a.md': P, 'b.md': P, 'c.md': P }, { 'a.md': days(60), 'b.md': added });
    const { status, stdout } = duplens(cwd, 'fix', '--write');
    expect([status, stdout]).toEqual([0, 'Edited a.md\nEdited b.md\nEdited c.md\n']);
    expect(['a.md', 'b.md', 'c.md'].map((name) => read(cwd, name))).toEqual(Array(3).fill(days(60, added)));

    write(cwd, { 'c.md': days(90, added) });
    expect(duplens(cwd, 'fix', '--write').status).toBe(0);
    expect(read(cwd, 'a.md')).toBe(days(90, added));
    expect(duplens(cwd, 'fix')).toMatchObject({ status: 0, stdout: '' });
  });

  it('keeps a file’s mode', () => {
    const cwd = synced({ 'a.md': P, 'b.md': P }, { 'a.md': days(60) });
    chmodSync(join(cwd, 'b.md'), 0o664);
    const { mode } = statSync(join(cwd, 'b.md'));
    duplens(cwd, 'fix', '--write');
    expect([read(cwd, 'b.md'), statSync(join(cwd, 'b.md')).mode]).toEqual([days(60), mode]);
  });

  it('names a copy that cannot be edited, and edits the others', () => {
    const latin1 = Buffer.from(`${P}\n\nCafé, thé, déjà.`, 'latin1');
    const edited = P.replace('30 days', '30 days ✅ or more');
    const cwd = synced({ 'a.md': P, 'b.md': latin1, 'c.md': P }, { 'a.md': edited });
    const { status, stderr } = duplens(cwd, 'fix', '--write');
    expect(stderr).toMatch(/b\.md:1 cannot be edited: .*encoding/);
    expect([status, readFileSync(join(cwd, 'b.md')), read(cwd, 'c.md')]).toEqual([1, latin1, edited]);
  });

  it('says that the edited copy is gone', () => {
    const { status, stderr } = duplens(synced({ 'a.md': P, 'b.md': P }, { 'a.md': '# Empty' }), 'fix');
    expect([status, stderr]).toEqual([1, expect.stringContaining('a.md was rewritten or removed')]);
  });
});

describe('a clash', () => {
  const bothEdited = () => synced({ 'a.md': P, 'b.md': P, 'c.md': P }, { 'a.md': days(45), 'b.md': days(60) });

  it.each([[[]], [['--prefer', 'changed']]])('of two edits is quoted and left in every copy, with %j', (flags) => {
    const { status, stdout, stderr } = duplens(bothEdited(), 'fix', ...flags);
    expect([status, stdout, stderr]).toEqual([1, '', expect.stringContaining('“45” here, “60” there')]);
  });

  it('goes the way of the copy that --from names', () => {
    const cwd = bothEdited();
    expect(duplens(cwd, 'fix', '--from', 'b.md:1', '--write').status).toBe(0);
    expect([read(cwd, 'a.md'), read(cwd, 'c.md')]).toEqual([days(60), days(60)]);
  });

  it('goes that way too if an earlier copy has the same edit', () => {
    const cwd = bothEdited();
    write(cwd, { 'c.md': days(60) });
    expect(duplens(cwd, 'fix', '--prefer', 'changed')).toMatchObject({ status: 1, stdout: '' });
    expect(duplens(cwd, 'fix', '--from', 'c.md', '--write')).toMatchObject({ status: 0, stdout: 'Edited a.md\n' });
    expect(read(cwd, 'a.md')).toBe(days(60));
  });

  it.each([
    [[], 1, 45],
    [['--prefer', 'own'], 0, 45],
    [['--prefer', 'changed'], 0, 60],
  ])('of an edit with an accepted difference follows %j', (flags, status, count) => {
    const cwd = synced({ 'a.md': P, 'b.md': days(45) }, { 'a.md': days(60) });
    expect(duplens(cwd, 'fix', '--write', ...flags).status).toBe(status);
    expect([read(cwd, 'a.md'), read(cwd, 'b.md')]).toEqual([days(60), days(count)]);
  });
});

describe('fix --group', () => {
  const COPIES = { 'a.md': P, 'b.md': P, 'c.md': days(60) };

  it('makes the edited copies match the original', () => {
    const cwd = folderWith(COPIES);
    expect(duplens(cwd, 'fix', '--group', groupIn(cwd, 'a.md'), '--write').stdout).toBe('Edited c.md\n');
    expect([read(cwd, 'c.md'), existsSync(join(cwd, BASELINE))]).toEqual([P, false]);
  });

  it('makes them match the copy that --from names', () => {
    const cwd = folderWith(COPIES);
    applyDiff(cwd, ['--group', groupIn(cwd, 'a.md'), '--from', 'c.md']);
    expect([read(cwd, 'a.md'), read(cwd, 'b.md')]).toEqual([days(60), days(60)]);
  });

  it('leaves the other synced groups alone', () => {
    const cwd = synced({ 'a.md': P, 'b.md': P, 'k.md': KEYS, 'l.md': KEYS }, {});
    const id = groupIn(cwd, 'k.md');
    duplens(cwd, 'baseline', 'accept', id, '--keep-in-sync');
    write(cwd, { 'a.md': days(60), 'k.md': `${KEYS} Ask first.` });
    expect(duplens(cwd, 'fix', '--group', id, '--write')).toMatchObject({ status: 0, stdout: 'Edited l.md\n' });
  });

  it.each([
    [['--group', 'nothing'], 'has the id nothing'],
    [['--from', 'absent.md'], 'not among the scanned files'],
    [['--from', 'a.md:9'], 'has no prose'],
    [['--from', 'k.md'], 'no identical or edited copy'],
  ])('refuses %j', (flags, reason) => {
    const cwd = folderWith({ ...COPIES, 'k.md': KEYS });
    const { status, stderr } = duplens(cwd, 'fix', '--group', groupIn(cwd, 'a.md'), '--write', ...flags);
    expect([status, stderr, read(cwd, 'c.md')]).toEqual([2, expect.stringContaining(reason), days(60)]);
  });
});

describe('baseline accept', () => {
  const TWO_GROUPS = { 'a.md': P, 'b.md': P, 'k.md': KEYS, 'l.md': KEYS };

  it('accepts the one group, by its id as a CSV report has it', () => {
    const cwd = folderWith(TWO_GROUPS);
    expect(duplens(cwd, 'baseline', 'accept', `#${groupIn(cwd, 'a.md')}`).status).toBe(0);
    expect(scanJson(cwd).findings.map(({ path }) => path)).toEqual(['k.md', 'l.md']);
  });

  it('writes nothing if one id is unknown', () => {
    const cwd = folderWith(TWO_GROUPS);
    const { status, stderr } = duplens(cwd, 'baseline', 'accept', groupIn(cwd, 'a.md'), 'nothing');
    expect([status, stderr]).toEqual([2, expect.stringContaining('has the id nothing')]);
    expect(existsSync(join(cwd, BASELINE))).toBe(false);
  });

  it('accepts an accepted group’s copies as they are, and keeps them in sync', () => {
    const cwd = synced({ 'a.md': P, 'b.md': P }, { 'a.md': days(60) });
    const [id] = duplens(cwd, 'baseline', 'list').stdout.split(' ');
    duplens(cwd, 'baseline', 'accept', id);
    expect(duplens(cwd, 'scan').status).toBe(0);
    expect(duplens(cwd, 'baseline', 'list').stdout).toContain('kept in sync');
  });
});
