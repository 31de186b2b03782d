import { spawnSync } from 'node:child_process';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { CLI, duplens, environment, folderWith } from '../support/on-disk';
import { KEYS, NETWORK, P, P_REWORDED, QUOTA_ZH, Z } from '../support/samples';

const TREE = { 'docs/a.md': P, 'docs/b.md': KEYS, 'docs/c.md': KEYS };

function piped(cwd: string, input: string | Buffer, ...args: string[]) {
  const options = { cwd, input, env: environment(), encoding: 'utf8' as const };
  return spawnSync(process.execPath, [CLI, 'scan', '--stdin', ...args], options);
}

function pairsOf(cwd: string, input: string | Buffer, ...args: string[]) {
  const { findings } = JSON.parse(piped(cwd, input, ...args, '--format', 'json').stdout);
  return findings.map(({ path, matches: [best] }) => `${path} ${best.kind} ${best.path}`);
}

describe('--stdin', () => {
  it('reports the draft alone', () => {
    expect(pairsOf(folderWith(TREE), P, 'docs/new.md')).toEqual(['docs/new.md identical docs/a.md']);
  });

  it('fails on a copy, and passes a new text although the tree has copies', () => {
    const cwd = folderWith(TREE);
    expect([P, NETWORK].map((text) => piped(cwd, text, 'new.md').status)).toEqual([1, 0]);
  });

  it('takes the place of the file with its name', () => {
    expect(pairsOf(folderWith(TREE), P, 'docs/a.md')).toEqual([]);
  });

  it.each([[['docs']], [['--against', 'docs']]])('is checked against %j from outside them', (paths) => {
    expect(pairsOf(folderWith({ ...TREE, 'other.md': NETWORK }), P, 'draft', ...paths)).toEqual([
      'draft identical docs/a.md',
    ]);
  });

  it('is no part of a library that its name lies in', () => {
    const cwd = folderWith({ ...TREE, 'other.md': NETWORK });
    expect(pairsOf(cwd, `${P} And more.`, 'docs/new.md', '--against', 'docs')).toEqual([
      'docs/new.md edited docs/a.md',
    ]);
  });

  it('has the locale of its folder', () => {
    const cwd = folderWith({ 'en/a.md': P, 'en/b.md': KEYS, 'zh/a.md': Z, 'zh/b.md': QUOTA_ZH });
    expect(pairsOf(cwd, Z, 'zh/new.md')).toEqual(['zh/new.md identical zh/a.md']);
    expect([pairsOf(cwd, Z, 'en/new.md'), pairsOf(cwd, P, 'zh/new.md')]).toEqual([[], []]);
  });

  it('is checked against every locale if it is in none', () => {
    const cwd = folderWith({ 'en/a.md': P, 'en/b.md': KEYS, 'zh/a.md': Z, 'zh/b.md': QUOTA_ZH });
    expect(pairsOf(cwd, `${P}\n\n${Z}`, 'new.md')).toEqual(['new.md identical en/a.md', 'new.md identical zh/a.md']);
  });

  it('says that locales are kept apart only where they are', () => {
    const cwd = folderWith({ 'en/a.md': P, 'en/b.md': KEYS, 'zh/a.md': Z, 'zh/b.md': QUOTA_ZH });
    expect(piped(cwd, Z, 'zh/new.md').stdout).toContain('Each locale is compared within itself');
    expect(piped(cwd, Z, 'new.md').stdout).not.toContain('Each locale');
  });

  it.each(['docs', '.'])('needs no file beside the library %s', (library) => {
    expect(pairsOf(folderWith(TREE), P, 'essay.md', '--against', library)).toEqual(['essay.md identical docs/a.md']);
  });

  it.each(['', 'The port is 9090.'])('says that "%s" is too short to check', (text) => {
    expect(piped(folderWith(TREE), text, 'new.md').stderr).toContain('new.md is too short to be checked');
  });

  it('has the format of its name', () => {
    const cwd = folderWith(TREE);
    expect(pairsOf(cwd, `% ${P}`, 'new.tex')).toEqual([]);
    expect(pairsOf(cwd, `% ${P}`, 'new.txt')).toHaveLength(1);
  });

  it('may be in another encoding', () => {
    expect(pairsOf(folderWith({ 'a.md': Z }), iconv.encode(Z, 'gbk'), 'new.md')).toEqual(['new.md identical a.md']);
  });

  it('gets rewordings', () => {
    expect(pairsOf(folderWith(TREE), P_REWORDED, 'new.md', '--reworded')).toEqual(['new.md reworded docs/a.md']);
  });

  it.each([
    ['new.docx', P, 'A draft must be text'],
    ['new.md', '\0\0\0\x01', '--stdin: binary, not text'],
  ])('refuses %s that is not text', (name, input, reason) => {
    expect(piped(folderWith(TREE), input, name)).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
  });
});

describe('a scan of one file', () => {
  it('says that it was compared only with itself, and gives a flag that does more', () => {
    const cwd = folderWith(TREE);
    expect(duplens(cwd, 'scan', 'docs/b.md')).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/docs\/b\.md was compared only with itself.*--against/),
    });
    expect(duplens(cwd, 'scan', 'docs/b.md', '--against', '.')).toMatchObject({ status: 1, stderr: '' });
  });
});
