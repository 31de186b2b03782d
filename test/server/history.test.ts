import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, expect, it, vi } from 'vitest';
import { OVERVIEW_REQUEST } from '../../src/protocol/messages';
import { commit, git, repositoryWith } from '../git/real-git';
import { Client } from '../support/client';
import { type Files, folderWith, write } from '../support/on-disk';
import { KEYS, P, RESTORE } from '../support/samples';

const SIXTY_DAYS = P.replace('30', '60');
const ONE_OLD = '1 other copy still has the old text';
const CONFLICT = 'This copy says 30 days here, 60 days in a.md:1';
const UNCOMMITTED = 'a.md:1 was changed; this copy still says “30”';
const COMMITTED = 'a.md:1 was changed on 2024-03-02 (Keep it longer); this copy still says “30”';

function commitAs(cwd: string, subject: string, date: string, files: Files) {
  write(cwd, files);
  git(cwd, 'commit', '-qam', subject, `--date=${date}T12:00:00`);
}

function repositoryWithStaleCopy() {
  const cwd = repositoryWith({ 'a.md': P, 'b.md': P });
  commitAs(cwd, 'Keep it longer', '2024-03-02', { 'a.md': SIXTY_DAYS });
  return cwd;
}

async function openStaleCopy(folder: string, settings = {}, initializationOptions = {}) {
  const client = await Client.start([folder], { reworded: false, ...settings }, { initializationOptions });
  await client.open('b.md');
  return client;
}

async function rowsUnder({ connection }: Client, parent?: string) {
  const { rows } = await connection.sendRequest(OVERVIEW_REQUEST, {
    by: 'group',
    filters: ['conflict'],
    limit: 9,
    parent,
  });
  return rows;
}

afterEach(() => vi.unstubAllEnvs());

it('finds a copy that a commit left behind', async () => {
  const client = await openStaleCopy(repositoryWithStaleCopy());
  await client.expectMessages('b.md', [COMMITTED]);
});

it('counts from the last commit in a file that was saved before it was opened', async () => {
  const cwd = repositoryWith({ 'a.md': P, 'b.md': P });
  write(cwd, { 'a.md': SIXTY_DAYS });
  const client = await openStaleCopy(cwd);
  await client.expectMessages('b.md', [UNCOMMITTED]);
  await client.open('a.md');
  await client.expectMessages('a.md', [ONE_OLD]);
});

it('counts from the last commit in a file that another program changes', async () => {
  const cwd = repositoryWith({ 'a.md': P, 'b.md': P });
  const client = await openStaleCopy(cwd);
  await client.expectMessages('b.md', ['Identical to a.md:1']);
  write(cwd, { 'a.md': SIXTY_DAYS });
  await client.changedOnDisk('a.md');
  await client.expectMessages('b.md', [UNCOMMITTED]);
});

it('follows a commit and a reset above the open folder, of which the editor says nothing', async () => {
  const cwd = repositoryWith({ 'docs/a.md': P, 'docs/b.md': P });
  write(cwd, { 'docs/a.md': SIXTY_DAYS });
  const client = await openStaleCopy(join(cwd, 'docs'));
  await client.open('a.md');
  await client.expectMessages('b.md', [UNCOMMITTED]);
  commitAs(cwd, 'Keep it longer', '2024-03-02', {});
  await client.expectMessages('b.md', [COMMITTED]);
  git(cwd, 'reset', '-q', '--soft', 'HEAD~');
  await client.expectMessages('b.md', [UNCOMMITTED]);
});

it('does not take a checkout for an edit to an open file', async () => {
  const cwd = repositoryWithStaleCopy();
  const client = await openStaleCopy(cwd);
  await client.open('a.md');
  await client.expectMessages('b.md', [COMMITTED]);
  git(cwd, 'checkout', '-q', 'main');
  await client.edit('a.md', P);
  await client.expectMessages('b.md', ['Identical to a.md:1']);
  await client.edit('a.md', P.replace('30', '90'));
  await client.expectMessages('b.md', [UNCOMMITTED]);
});

it('lists each commit under its date and subject, with substance before polish', async () => {
  const cwd = repositoryWith({ 'a.md': P, 'b.md': P, 'c.md': KEYS, 'd.md': KEYS, 'e.md': RESTORE, 'f.md': RESTORE });
  commitAs(cwd, 'Keep <b>it</b> longer', '2024-03-02', { 'a.md': SIXTY_DAYS, 'e.md': RESTORE.replace('14', '21') });
  commit(cwd, { 'c.md': KEYS.replace(' ', ' really ') });
  const client = await openStaleCopy(cwd);
  await client.expectStatus({ leftBehind: 3, conflicts: 0 });
  const commits = await rowsUnder(client);
  expect(commits).toMatchObject([
    { label: '2024-03-02', description: 'Keep <b>it</b> longer' },
    { description: 'Change documents' },
  ]);
  expect(await rowsUnder(client, commits[0].id)).toMatchObject([{ label: 'b.md:1' }, { label: 'f.md:1' }]);
});

it('lists a conflict above the commits', async () => {
  const cwd = repositoryWithStaleCopy();
  write(cwd, { 'c.md': RESTORE, 'd.md': RESTORE.replace('14', '21') });
  const client = await openStaleCopy(cwd);
  await client.expectStatus({ leftBehind: 1, conflicts: 1 });
  expect(await rowsUnder(client)).toMatchObject([{ mark: 'conflict' }, { type: 'commit' }]);
});

it('drops what history showed when the setting is turned off', async () => {
  const client = await openStaleCopy(repositoryWithStaleCopy());
  await client.expectMessages('b.md', [COMMITTED]);
  client.settings = { ...client.settings, history: false };
  await client.connection.sendNotification('workspace/didChangeConfiguration', { settings: null });
  await client.expectMessages('b.md', [CONFLICT]);
});

it('says in the status and once in the log that a clone is shallow', async () => {
  const clone = folderWith();
  git(clone, 'clone', '-q', '--depth=1', pathToFileURL(repositoryWithStaleCopy()).href, '.');
  const client = await openStaleCopy(clone);
  await client.expectStatus({ historyNote: expect.stringContaining('is a shallow clone. Commits checked: 1.') });
  await client.edit('b.md', KEYS);
  await client.expectStatus({ duplicated: 0 });
  expect(client.log.filter((line) => line.includes('shallow'))).toHaveLength(1);
  expect(client.warnings).toEqual([]);
});

it('counts from the opened text if Git is missing', async () => {
  const cwd = repositoryWith({ 'a.md': P, 'b.md': P });
  vi.stubEnv('PATH', folderWith());
  const client = await openStaleCopy(cwd);
  await client.expectStatus({ historyNote: expect.stringContaining('Git could not be run'), duplicated: 2 });
  await client.edit('b.md', SIXTY_DAYS);
  await client.expectMessages('b.md', [ONE_OLD]);
});

it.each([
  { untrusted: true, runsGit: false },
  { untrusted: false, runsGit: true },
])('runs Git only in a trusted workspace: %o', async ({ untrusted, runsGit }) => {
  const cwd = repositoryWith({ 'a.md': P, 'b.md': P });
  const trace = join(folderWith(), 'trace');
  vi.stubEnv('GIT_TRACE', trace);
  const client = await openStaleCopy(cwd, {}, { untrusted });
  await client.expectStatus({ duplicated: 2 });
  await client.edit('b.md', SIXTY_DAYS);
  await client.expectStatus({ leftBehind: 1 });
  expect(existsSync(trace)).toBe(runsGit);
});
