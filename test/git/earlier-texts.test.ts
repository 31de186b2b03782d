import { createHash } from 'node:crypto';
import { existsSync, renameSync, rmSync, utimesSync } from 'node:fs';
import { join, relative } from 'node:path';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { committedTextOf, earlierTextsOf } from '../../src/git/earlier-texts';
import { repositoriesOf } from '../../src/git/repositories';
import { folderWith, write } from '../support/on-disk';
import { KEYS, NETWORK, P, Z } from '../support/samples';
import { addSubmodule, commit, git, repositoryWith } from './real-git';

const PAGE = `${P}\n\n${KEYS}\n`;
const NOTHING = { changed: {}, deleted: {} };

async function earlierTexts(cwd: string, names: string[], ref?: string) {
  const files = names.map((name) => join(cwd, name));
  const { changed, deleted } = await earlierTextsOf(files, ref);
  const byName = (texts: Map<string, string | undefined>) =>
    Object.fromEntries([...texts].map(([file, text]) => [relative(cwd, file), text]));
  return { changed: byName(changed), deleted: byName(deleted) };
}

describe('repositoriesOf', () => {
  it('gives each file to the nearest working tree, and leaves out those in none', () => {
    const cwd = repositoryWith({ 'docs/a.md': P });
    addSubmodule(cwd, 'module', { 'b.md': P });
    git(cwd, 'worktree', 'add', '-q', 'linked');
    const files = ['docs/a.md', 'module/b.md', 'linked/docs/a.md'].map((name) => join(cwd, name));

    expect([...repositoriesOf([...files, join(folderWith(), 'c.md')])]).toEqual([
      [cwd, [files[0]]],
      [join(cwd, 'module'), [files[1]]],
      [join(cwd, 'linked'), [files[2]]],
    ]);
  });
});

describe('earlierTextsOf', () => {
  it('gives the texts of edited and deleted documents, and none for a new one', async () => {
    const cwd = repositoryWith({ 'same.md': P, 'edited.md': KEYS, 'gone.md': NETWORK, 'code.js': 'run();' });
    write(cwd, { 'edited.md': P, 'new.md': Z });
    rmSync(join(cwd, 'gone.md'));
    rmSync(join(cwd, 'code.js'));

    expect(await earlierTexts(cwd, ['same.md', 'edited.md', 'new.md'])).toStrictEqual({
      changed: { 'edited.md': KEYS, 'new.md': undefined },
      deleted: { 'gone.md': NETWORK },
    });
  });

  it('gives the text where the work left a branch, though that has moved on', async () => {
    const cwd = repositoryWith({ 'a.md': P });
    commit(cwd, { 'a.md': KEYS });
    git(cwd, 'checkout', '-q', 'main');
    commit(cwd, { 'a.md': NETWORK });
    git(cwd, 'checkout', '-q', 'work');
    expect(await earlierTexts(cwd, ['a.md'], 'main')).toEqual({ changed: { 'a.md': P }, deleted: {} });
  });

  it.each(['staged', 'unstaged'])('follows a rename with an edit that is %s', async (state) => {
    const cwd = repositoryWith({ 'a.md': PAGE });
    renameSync(join(cwd, 'a.md'), join(cwd, 'b.md'));
    write(cwd, { 'b.md': PAGE.replace('30', '60') });
    if (state === 'staged') git(cwd, 'add', '.');
    expect(await earlierTexts(cwd, ['b.md'])).toEqual({ changed: { 'b.md': PAGE }, deleted: {} });
  });

  it('decodes an earlier text that is not UTF-8', async () => {
    const cwd = repositoryWith({ 'a.txt': iconv.encode(Z, 'gb18030') });
    write(cwd, { 'a.txt': P });
    expect(await earlierTexts(cwd, ['a.txt'])).toEqual({ changed: { 'a.txt': Z }, deleted: {} });
  });

  it('leaves out a file that was saved again with other line ends', async () => {
    const cwd = repositoryWith({ 'a.md': PAGE });
    write(cwd, { 'a.md': PAGE.replaceAll('\n', '\r\n') });
    expect(await earlierTexts(cwd, ['a.md'])).toStrictEqual(NOTHING);
  });

  it('leaves out a file that Git ignores', async () => {
    const cwd = repositoryWith({ '.gitignore': 'built.md' });
    write(cwd, { 'built.md': P });
    expect(await earlierTexts(cwd, ['built.md'])).toStrictEqual(NOTHING);
  });

  it('leaves out a file that its Git LFS pointer stands for', async () => {
    const hash = createHash('sha256').update(P).digest('hex');
    const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${hash}\nsize ${P.length}\n`;
    const cwd = repositoryWith({ 'a.md': pointer });
    write(cwd, { 'a.md': P });
    expect(await earlierTexts(cwd, ['a.md'])).toStrictEqual(NOTHING);
  });

  it('runs no program that the repository configures', async () => {
    const cwd = repositoryWith({ 'a.md': P, '.gitattributes': '*.md filter=mark diff=mark' });
    // Git compares the content of a file that is no older than its index.
    const LONG_AGO = 1;
    utimesSync(join(cwd, '.git/index'), LONG_AGO, LONG_AGO);
    for (const setting of ['filter.mark.clean', 'diff.mark.textconv', 'diff.external', 'core.fsmonitor']) {
      git(cwd, 'config', setting, 'echo > ran; cat');
    }

    expect(await earlierTexts(cwd, ['a.md'])).toStrictEqual(NOTHING);
    expect(existsSync(join(cwd, 'ran'))).toBe(false);

    git(cwd, '-c', 'core.fsmonitor=false', 'diff-index', 'HEAD');
    expect(existsSync(join(cwd, 'ran'))).toBe(true);
  });
});

describe('committedTextOf', () => {
  it('gives the text of the last commit', async () => {
    const cwd = repositoryWith({ '文 档/a.md': P });
    write(cwd, { '文 档/a.md': KEYS });
    git(cwd, 'add', '.');
    expect(await committedTextOf(join(cwd, '文 档/a.md'))).toBe(P);
  });

  it('gives nothing for a new file', async () => {
    expect(await committedTextOf(join(repositoryWith({ 'a.md': P }), 'b.md'))).toBeUndefined();
  });

  it('gives nothing outside a repository', async () => {
    expect(await committedTextOf(join(folderWith({ 'a.md': P }), 'a.md'))).toBeUndefined();
  });
});
