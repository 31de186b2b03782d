/** A second scan may take what the first one found from the cache. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { git } from '../git/real-git';
import { cacheFolder, write } from '../support/on-disk';
import { KEYS, P } from '../support/samples';
import { commitAs, leftBehind, P60, page, repositoryOf, scanIn, useOwnCache, withStaleCopy } from './repository';

useOwnCache();

it('gives the same report, with the pair that was born different still no conflict', async () => {
  const cwd = repositoryOf({ 'a.md': page(KEYS), 'b.md': page(KEYS) }, { 'a.md': page(KEYS.replace('.', ' now.')) });
  commitAs(cwd, 'Add two pages', { 'c.md': page(P), 'd.md': page(P60) });
  const first = await scanIn(cwd, { history: true });
  expect(first).toMatchObject({ summary: { conflicts: 0 }, outOfSync: [{ path: 'b.md' }] });
  expect(existsSync(join(cacheFolder(), 'left-behind'))).toBe(true);
  expect(await scanIn(cwd, { history: true })).toEqual(first);
});

it('sees an edit that is not committed', async () => {
  const cwd = withStaleCopy();
  expect(await leftBehind(cwd)).toEqual(['b.md:1 < a.md:1: 30 -> 60']);
  write(cwd, { 'b.md': page(KEYS, P) });
  expect(await leftBehind(cwd)).toEqual(['b.md:3 < a.md:1: 30 -> 60']);
});

it('sees a commit that changes no text', async () => {
  const cwd = withStaleCopy();
  await leftBehind(cwd);
  git(cwd, 'commit', '-q', '--amend', '-m', 'Keep it longer');
  const { outOfSync } = await scanIn(cwd, { history: true });
  expect(outOfSync[0].commit?.subject).toBe('Keep it longer');
});
