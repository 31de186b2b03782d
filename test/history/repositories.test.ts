import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import iconv from 'iconv-lite';
import { describe, expect, it, vi } from 'vitest';
import { readHistory } from '../../src/git/history';
import { git } from '../git/real-git';
import { cacheFolder, folderWith, write } from '../support/on-disk';
import { KEYS, NETWORK, P, Z } from '../support/samples';
import { commitAs, leftBehind, P60, page, repositoryOf, scanIn, useOwnCache, withStaleCopy } from './repository';

useOwnCache();

const STALE = ['b.md:1 < a.md:1: 30 -> 60'];

function shallowCloneOf(origin: string, depth: number) {
  const cwd = folderWith();
  git(cwd, 'clone', '-q', `--depth=${depth}`, pathToFileURL(origin).href, '.');
  return cwd;
}

describe('a shallow clone', () => {
  it('is checked as far as it goes, with a notice', async () => {
    const origin = repositoryOf({ 'a.md': page(P) }, { 'b.md': page(P) }, { 'a.md': page(P60) });
    const cwd = shallowCloneOf(origin, 2);
    const { outOfSync, warnings } = await scanIn(cwd, { history: true });
    expect(outOfSync).toMatchObject([{ path: 'b.md' }]);
    expect(warnings).toEqual([
      `${cwd} is a shallow clone, so only its last 2 commits were checked. Run git fetch --unshallow for the rest.`,
    ]);
  });

  it('is checked in full once it has been deepened', async () => {
    const cwd = shallowCloneOf(withStaleCopy(), 1);
    expect(await leftBehind(cwd)).toEqual([]);
    git(cwd, 'fetch', '-q', '--unshallow');
    expect(await scanIn(cwd, { history: true })).toMatchObject({ outOfSync: [{ path: 'b.md' }], warnings: [] });
  });
});

describe('with no history to read, the scan goes on', () => {
  const COPIES = { 'a.md': page(P), 'b.md': page(P) };

  it('and says so if Git is missing', async () => {
    const cwd = withStaleCopy();
    vi.stubEnv('PATH', folderWith());
    expect(await scanIn(cwd, { history: true })).toMatchObject({
      summary: { duplicated: 2 },
      warnings: [expect.stringMatching(/^History was not checked\. Git could not be run/)],
    });
  });

  it('and says so outside a repository', async () => {
    expect(await scanIn(folderWith(COPIES), { history: true })).toMatchObject({
      summary: { duplicated: 2 },
      warnings: ['History was not checked: the scanned files are in no Git repository.'],
    });
  });

  it('and says so in a partial clone that lacks an earlier text', async () => {
    const origin = repositoryOf({ ...COPIES, 'a.md': page(KEYS) }, COPIES);
    git(origin, 'config', 'uploadpack.allowFilter', 'true');
    const cwd = folderWith();
    git(cwd, 'clone', '-q', '--filter=blob:none', pathToFileURL(origin).href, '.');
    expect(await scanIn(cwd, { history: true })).toMatchObject({
      summary: { duplicated: 2 },
      warnings: [expect.stringMatching(/^History was not checked\. Git failed/)],
    });
  });

  it('in a repository with no commit', async () => {
    const cwd = repositoryOf();
    write(cwd, COPIES);
    expect(await scanIn(cwd, { history: true })).toMatchObject({ summary: { duplicated: 2 }, warnings: [] });
  });
});

describe('history is followed', () => {
  const inFolder = () =>
    repositoryOf({ 'docs/a.md': page(P), 'docs/b.md': page(P), 'c.md': page(P) }, { 'docs/a.md': page(P60) });

  it('in a folder that is named', async () => {
    expect(await leftBehind(inFolder(), { history: true }, 'docs')).toEqual(['docs/b.md:1 < docs/a.md:1: 30 -> 60']);
  });

  it('from inside a folder', async () => {
    expect(await leftBehind(join(inFolder(), 'docs'))).toEqual(STALE);
  });

  it('in a submodule', async () => {
    const cwd = repositoryOf({ 'top.md': page(KEYS) });
    git(cwd, 'submodule', 'add', '-q', withStaleCopy(), 'part');
    commitAs(cwd, 'Add a part');
    expect(await leftBehind(cwd)).toEqual(['part/b.md:1 < part/a.md:1: 30 -> 60']);
  });

  const names = ['安装 指南.md', '-a b.MD', '[x].md', 'dev/null.md'];
  const refusedByWindows = ['say "a".md', 'tab\tand\\bar.md', 'escape\x1b[31m.md', 'line\nend.md'];
  it.each(process.platform === 'win32' ? names : [...names, ...refusedByWindows])(
    'in a file named %j',
    async (name) => {
      const cwd = repositoryOf({ [name]: page(P), 'b.md': page(P) }, { [name]: page(P60) });
      expect(await leftBehind(cwd)).toEqual([`b.md:1 < ${name}:1: 30 -> 60`]);
    },
  );

  it('though Git is set to print empty lines bare', async () => {
    const cwd = repositoryOf(
      { 'a.md': page('A title', P.slice(0, -1), 'The end'), 'b.md': page(P.slice(0, -1)) },
      { 'a.md': page('A title', P60.slice(0, -1), 'The end') },
    );
    git(cwd, 'config', 'diff.suppressBlankEmpty', 'true');
    expect(await leftBehind(cwd)).toEqual(['b.md:1 < a.md:3: 30 -> 60']);
  });

  it('though Git is set to take patterns literally', async () => {
    const cwd = withStaleCopy();
    vi.stubEnv('GIT_LITERAL_PATHSPECS', '1');
    expect(await leftBehind(cwd)).toEqual(STALE);
  });

  it('though the files are marked as binary', async () => {
    const cwd = withStaleCopy();
    write(cwd, { '.gitattributes': '*.md binary\n' });
    expect(await leftBehind(cwd)).toEqual(STALE);
  });
});

describe.each([
  ['CRLF', (text: string) => text.replaceAll('\n', '\r\n')],
  ['UTF-8 with a byte order mark', (text: string) => `\ufeff${text}`],
  ['GBK', (text: string) => iconv.encode(text, 'gbk')],
  ['UTF-16LE', (text: string) => iconv.encode(text, 'utf16le', { addBOM: true })],
  ['UTF-16BE', (text: string) => iconv.encode(text, 'utf16be', { addBOM: true })],
])('a file in %s', (_name, encode) => {
  const BEFORE = page(Z, KEYS);
  const AFTER = BEFORE.replace('三十', '六十');
  const stale = (changedPath: string) => [{ path: 'b.md', others: [{ path: changedPath }] }];

  it('is followed through an edit and a rename', async () => {
    const cwd = repositoryOf({ 'a 1.md': encode(BEFORE), 'b.md': page(Z) }, { 'a 1.md': encode(AFTER) });
    git(cwd, 'mv', 'a 1.md', 'new.md');
    commitAs(cwd, 'Rename');
    expect(await scanIn(cwd, { history: true })).toMatchObject({ outOfSync: stale('new.md'), warnings: [] });
  });

  it('is followed through an edit that also converts it to UTF-8', async () => {
    const cwd = repositoryOf({ 'a.md': encode(BEFORE), 'b.md': page(Z) }, { 'a.md': AFTER });
    expect(await scanIn(cwd, { history: true })).toMatchObject({ outOfSync: stale('a.md') });
  });

  it('is not left behind if it was written after the edit', async () => {
    const cwd = repositoryOf({ 'a.md': BEFORE }, { 'a.md': AFTER }, { 'b.md': encode(page(Z)) });
    expect(await leftBehind(cwd)).toEqual([]);
  });
});

describe('the cache', () => {
  const historyOf = (cwd: string) => readHistory(cwd, ['.md']);

  async function expectSameAsUncached(cwd: string) {
    const cached = await historyOf(cwd);
    rmSync(join(cacheFolder(), 'history'), { recursive: true });
    expect(cached).toEqual(await historyOf(cwd));
    return cached.records.map(({ subject }) => subject);
  }

  async function cachedRepository() {
    const cwd = withStaleCopy();
    await historyOf(cwd);
    return cwd;
  }

  it('gives what Git gave', async () => {
    expect(await expectSameAsUncached(await cachedRepository())).toEqual(['Version 1', 'Version 2']);
  });

  it('spares the reading of every commit but the new ones', async () => {
    const cwd = await cachedRepository();
    commitAs(cwd, 'Add a page', { 'c.md': page(NETWORK) });
    const onProgress = vi.fn();
    await readHistory(cwd, ['.md'], { onProgress });
    expect(onProgress).toHaveBeenCalledTimes(1);
  });

  it('takes in new commits', async () => {
    const cwd = await cachedRepository();
    git(cwd, 'mv', 'a.md', 'new.md');
    git(cwd, 'rm', '-q', 'b.md');
    commitAs(cwd, 'Rename and remove');
    expect(await expectSameAsUncached(cwd)).toEqual(['Version 1', 'Version 2', 'Rename and remove']);
  });

  it('drops the commits that a rebase replaced', async () => {
    const cwd = await cachedRepository();
    git(cwd, 'checkout', '-qb', 'base', 'HEAD~1');
    commitAs(cwd, 'Add a page', { 'c.md': page(NETWORK) });
    git(cwd, 'rebase', '-q', 'base', 'main');
    expect(await expectSameAsUncached(cwd)).toEqual(['Version 1', 'Add a page', 'Version 2']);
  });

  it.each(['content-v2', 'index-v5'])('is passed over if its %s is damaged', async (part) => {
    const cwd = await cachedRepository();
    const entries = readdirSync(join(cacheFolder(), 'history', part), { recursive: true, withFileTypes: true });
    const files = entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
    expect(files).toHaveLength(1);
    rmSync(files[0]);
    writeFileSync(files[0], 'damaged');
    expect(await leftBehind(cwd)).toEqual(STALE);
  });

  it('is done without if it cannot be written', async () => {
    const cwd = withStaleCopy();
    vi.stubEnv('DUPLENS_CACHE', join(cwd, 'a.md', 'cache'));
    expect(await leftBehind(cwd)).toEqual(STALE);
  });
});
