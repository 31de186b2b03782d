import { describe, expect, it } from 'vitest';
import { git } from '../git/real-git';
import { write } from '../support/on-disk';
import { KEYS, NETWORK, P, RESTORE } from '../support/samples';
import { COPIES, Z_IN_DIGITS } from './copies';
import { commitAs, leftBehind, P60, page, repositoryOf, scanIn, useOwnCache, withStaleCopy } from './repository';

useOwnCache();

const BOTH = { 'a.md': page(P), 'b.md': page(P) };
const STALE = ['b.md:1 < a.md:1: 30 -> 60'];

describe.each(COPIES)('$kind', ({ a, b, line, from, to }) => {
  const stale = { path: 'b.md', start: { line }, edited: false, others: [{ path: 'a.md' }], substance: true };

  it('is left behind by an edit that is not committed', async () => {
    const cwd = repositoryOf({ 'a.md': a, 'b.md': b });
    write(cwd, { 'a.md': a.replace(from, to) });
    const { outOfSync } = await scanIn(cwd, { changed: true });
    expect(outOfSync).toMatchObject([{ path: 'a.md', edited: true, others: [{ path: 'b.md' }] }, stale]);
  });

  it('is left behind by a commit', async () => {
    const cwd = repositoryOf({ 'a.md': a, 'b.md': b }, { 'a.md': a.replace(from, to) });
    const { outOfSync } = await scanIn(cwd, { history: true });
    expect(outOfSync).toMatchObject([{ ...stale, commit: { subject: 'Version 2' } }]);
  });
});

it('does not follow a line of seven words', async () => {
  const line = 'Finished jobs stay listed for 30 days.';
  const cwd = repositoryOf(
    { 'a.md': page(KEYS, line), 'b.md': page(NETWORK, line) },
    { 'a.md': page(KEYS, line.replace('30', '60')) },
  );
  expect(await leftBehind(cwd)).toEqual([]);
});

describe('with changed', () => {
  it('leaves out what earlier commits left behind', async () => {
    expect(await leftBehind(withStaleCopy(), { changed: true })).toEqual([]);
  });

  it('takes in the commits since a reference', async () => {
    expect(await leftBehind(withStaleCopy(), { changed: 'HEAD~1' })).toEqual(STALE);
  });

  it('lists a copy once if history shows it too', async () => {
    const { outOfSync } = await scanIn(withStaleCopy(), { changed: 'HEAD~1', history: true });
    expect(outOfSync.filter(({ edited }) => !edited)).toMatchObject([{ path: 'b.md', others: [{ path: 'a.md' }] }]);
  });

  it('refuses an empty reference, as an unset variable gives', async () => {
    await expect(scanIn(withStaleCopy(), { changed: '' })).rejects.toThrow('Git knows no commit named');
  });

  it('reports nothing if every copy has the edit', async () => {
    const cwd = repositoryOf(BOTH);
    write(cwd, { 'a.md': page(P60), 'b.md': page(P60) });
    expect(await leftBehind(cwd, { changed: true })).toEqual([]);
  });
});

describe('with history', () => {
  it('is needed for the copies of earlier commits', async () => {
    expect(await leftBehind(withStaleCopy(), {})).toEqual([]);
  });

  it.each([
    ['changed', 'a.md', 'b.md:1 < new.md:1: 30 -> 60'],
    ['stale', 'b.md', 'new.md:1 < a.md:1: 30 -> 60'],
  ])('follows a rename of the %s file', async (_which, path, expected) => {
    const cwd = withStaleCopy();
    git(cwd, 'mv', path, 'new.md');
    commitAs(cwd, 'Rename');
    expect(await leftBehind(cwd)).toEqual([expected]);
  });

  it('follows a rename and an edit in one commit', async () => {
    const cwd = repositoryOf({ 'a.md': page(P, KEYS, RESTORE), 'b.md': page(P) });
    git(cwd, 'mv', 'a.md', 'new.md');
    commitAs(cwd, 'Rename', { 'new.md': page(P60, KEYS, RESTORE) });
    expect(await leftBehind(cwd)).toEqual(['b.md:1 < new.md:1: 30 -> 60']);
  });

  it('credits a merged edit to the commit that made it, though the file was renamed meanwhile', async () => {
    const cwd = repositoryOf(BOTH);
    git(cwd, 'checkout', '-qb', 'side');
    commitAs(cwd, 'Keep it longer', { 'a.md': page(P60) });
    git(cwd, 'checkout', '-q', 'main');
    git(cwd, 'mv', 'a.md', 'new.md');
    commitAs(cwd, 'Rename');
    git(cwd, 'merge', '-q', '--no-edit', 'side');
    const { outOfSync } = await scanIn(cwd, { history: true });
    expect(outOfSync).toMatchObject([
      { path: 'b.md', others: [{ path: 'new.md' }], commit: { subject: 'Keep it longer' } },
    ]);
  });

  it('ignores a branch that was not merged', async () => {
    const cwd = withStaleCopy();
    git(cwd, 'checkout', '-qb', 'other', 'HEAD~1');
    expect(await leftBehind(cwd)).toEqual([]);
  });

  it('gives the latest text of a copy that was edited twice', async () => {
    const cwd = withStaleCopy();
    commitAs(cwd, 'Longer still', { 'a.md': page(P.replace('30', '90')) });
    expect(await leftBehind(cwd)).toEqual(['b.md:1 < a.md:1: 30 -> 90']);
  });

  it('forgets an edit that was reverted', async () => {
    const cwd = withStaleCopy();
    git(cwd, 'revert', '--no-edit', 'HEAD');
    expect(await leftBehind(cwd)).toEqual([]);
  });

  it('forgets an edit that was carried over later', async () => {
    const cwd = withStaleCopy();
    commitAs(cwd, 'Carry it over', { 'b.md': page(P60) });
    expect(await leftBehind(cwd)).toEqual([]);
  });

  it('leaves out a copy that was written after the edit', async () => {
    const cwd = repositoryOf({ 'a.md': page(P) }, { 'a.md': page(P60) }, { 'b.md': page(P) });
    expect(await leftBehind(cwd)).toEqual([]);
  });

  it('finds a copy that is wrapped in another way', async () => {
    const wrapped = (text: string) => page(text.replace(/(.{30,}?) /g, '$1\n'));
    const cwd = repositoryOf({ 'a.md': wrapped(P), 'b.md': page(P) }, { 'a.md': wrapped(P60) });
    expect(await leftBehind(cwd)).toEqual(STALE);
  });
});

describe('the report', () => {
  it('gives both places, the commit, and the words that a copy lacks', async () => {
    const cwd = withStaleCopy();
    const span = { start: { line: 1, column: 1 }, end: { line: 1, column: P.length + 1 } };
    const { outOfSync } = await scanIn(cwd, { history: true });
    expect(outOfSync).toEqual([
      {
        path: 'b.md',
        ...span,
        edited: false,
        others: [{ path: 'a.md', ...span }],
        commit: { id: git(cwd, 'rev-parse', 'HEAD').trim(), date: '2024-03-02', subject: 'Version 2' },
        substance: true,
        lacks: [{ here: '30', there: '60' }],
      },
    ]);
  });

  it('lists the uncommitted first, then substance, then the latest, and keeps each commit together', async () => {
    const edited = (text: string, from: string, to: string) => page(text.replace(from, to));
    const SECOND = 'Ask the owner of the project to look at the change before it goes out to the customers.';
    const THIRD = 'Every member of the team gets a message when the nightly build has come to its end.';
    const FOURTH = 'A worker that stays silent for 15 minutes is taken out of the pool by the scheduler.';
    const files = Object.entries({ p: P, z: Z_IN_DIGITS, second: SECOND, third: THIRD, fourth: FOURTH }).flatMap(
      ([name, text]) => [`${name}-1.md`, `${name}-2.md`].map((path) => [path, page(text)]),
    );
    const cwd = repositoryOf(Object.fromEntries(files));
    commitAs(cwd, 'Old', { 'p-1.md': page(P60) }, '2021-01-01');
    const mixed = { 'z-1.md': edited(Z_IN_DIGITS, '30', '60'), 'second-1.md': edited(SECOND, 'look at', 'review') };
    commitAs(cwd, 'Mixed', mixed, '2022-01-01');
    commitAs(cwd, 'Polish', { 'third-1.md': edited(THIRD, 'gets', 'receives') }, '2023-01-01');
    write(cwd, { 'fourth-1.md': edited(FOURTH, 'taken out of', 'removed from') });

    const { outOfSync } = await scanIn(cwd, { history: true });
    expect(outOfSync.map(({ path, commit, substance }) => [path, commit?.subject, substance])).toEqual([
      ['fourth-1.md', undefined, undefined],
      ['fourth-2.md', undefined, false],
      ['z-2.md', 'Mixed', true],
      ['second-2.md', 'Mixed', false],
      ['p-2.md', 'Old', true],
      ['third-2.md', 'Polish', false],
    ]);
  });
});

describe('two paragraphs that give different numbers', () => {
  const bornDifferent = () => repositoryOf({ 'other.md': page(KEYS) }, { 'a.md': page(P60) }, { 'b.md': page(P) });

  it('conflict without history', async () => {
    const { summary } = await scanIn(bornDifferent(), {});
    expect(summary).toMatchObject({ duplicated: 2, conflicts: 2 });
  });

  it('are plain duplicates if they were born different', async () => {
    const { summary } = await scanIn(bornDifferent(), { history: true });
    expect(summary).toMatchObject({ duplicated: 2, conflicts: 0 });
  });

  it('conflict if they once agreed', async () => {
    const cwd = repositoryOf({ 'other.md': page(KEYS) }, BOTH, { 'a.md': page(P60) });
    const { summary } = await scanIn(cwd, { history: true });
    expect(summary).toMatchObject({ duplicated: 2, conflicts: 2 });
  });

  it('conflict if they are as old as the first commit, which shows nothing of their past', async () => {
    const { summary } = await scanIn(repositoryOf({ 'a.md': page(P60), 'b.md': page(P) }), { history: true });
    expect(summary).toMatchObject({ duplicated: 2, conflicts: 2 });
  });
});
