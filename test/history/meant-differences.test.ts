import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { git } from '../git/real-git';
import { write } from '../support/on-disk';
import { KEYS, P } from '../support/samples';
import { COPIES } from './copies';
import { commitAs, leftBehind, P60, page, repositoryOf, useOwnCache, withStaleCopy, workspaceIn } from './repository';

useOwnCache();

async function accepted(cwd = withStaleCopy()) {
  const workspace = await workspaceIn(cwd, { history: true });
  const edits = workspace.leftBehind!.lackedEdits();
  expect(edits).toHaveLength(1);
  const baseline = await workspace.openBaseline();
  baseline.acceptDifferences(edits);
  return cwd;
}

const storedIn = (cwd: string) => JSON.parse(readFileSync(join(cwd, '.duplens-baseline.json'), 'utf8'));

it('stores the kept text and both files in a baseline of version 1', async () => {
  expect(storedIn(await accepted())).toEqual({
    version: 1,
    groups: [],
    meantDifferences: [{ text: P, keptIn: 'b.md', changedIn: 'a.md' }],
  });
});

it.each(COPIES)('quiets $kind', async ({ a, b, from, to }) => {
  const cwd = await accepted(repositoryOf({ 'a.md': a, 'b.md': b }, { 'a.md': a.replace(from, to) }));
  expect(await leftBehind(cwd)).toEqual([]);
});

it.each([
  ['the changed copy is edited again', { 'a.md': page(P.replace('30', '90')) }],
  ['the kept copy is moved and rewrapped', { 'b.md': page(KEYS, P.replace('the data ', 'the data\n')) }],
  [
    'another sentence of both copies is edited',
    {
      'a.md': page(P60.replace('another disk', 'a second disk')),
      'b.md': page(P.replace('another disk', 'a second disk')),
    },
  ],
])('stays quiet when %s', async (_change, files) => {
  const cwd = await accepted();
  commitAs(cwd, 'Edit', files);
  expect(await leftBehind(cwd)).toEqual([]);
});

it.each(['a.md', 'b.md'])('stays quiet when %s is renamed', async (path) => {
  const cwd = await accepted();
  git(cwd, 'mv', path, 'new.md');
  commitAs(cwd, 'Rename');
  expect(await leftBehind(cwd)).toEqual([]);
});

it('does not quiet the same text in another file', async () => {
  const cwd = repositoryOf({ 'a.md': page(P), 'b.md': page(P), 'c.md': page(P) }, { 'a.md': page(P60) });
  const meantDifferences = [{ text: P, keptIn: 'b.md', changedIn: 'a.md' }];
  write(cwd, { '.duplens-baseline.json': JSON.stringify({ version: 1, groups: [], meantDifferences }) });
  expect(await leftBehind(cwd)).toEqual(['c.md:1 < a.md:1: 30 -> 60']);
});

it('is kept when groups are accepted without history', async () => {
  const cwd = await accepted();
  const workspace = await workspaceIn(cwd, {});
  workspace.baseline!.acceptAll(false);
  expect(storedIn(cwd)).toMatchObject({ groups: [{}], meantDifferences: [{ text: P }] });
});

it('stays quiet when the same edit is carried to a third copy', async () => {
  const cwd = repositoryOf({ 'a.md': page(P), 'b.md': page(P), 'c.md': page(P) }, { 'a.md': page(P60) });
  const workspace = await workspaceIn(cwd, { history: true });
  const ofB = workspace.leftBehind!.lackedEdits().filter(({ merge }) => merge.stale.document.path === 'b.md');
  (await workspace.openBaseline()).acceptDifferences(ofB);
  write(cwd, { 'c.md': page(P60) });
  expect(await leftBehind(cwd)).toEqual([]);
});
