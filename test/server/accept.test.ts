import { expect, it } from 'vitest';
import { BASELINE_FILE } from '../../src/config/config';
import { ACCEPT_COMMAND, RESTORE_COMMAND } from '../../src/protocol/commands';
import { PATIENCE } from '../support/language-client';
import { MemoryClient, PROJECT } from '../support/memory-client';
import { P } from '../support/samples';

const MERGE_MARKER = '<<<<<<<';

/** A page with the same step for three systems, accepted with one action. */
async function withAcceptedTabs() {
  const tabs = ['Linux', 'macOS', 'Windows'].map((system) => P.replace('server', system));
  const client = await MemoryClient.start({ 'a.md': tabs.join('\n\n') });
  await client.open('a.md');
  await client.fix('a.md', 'Accept these copies', 2);
  return client;
}

async function firstAcceptedRow(client: MemoryClient) {
  const [section] = (await client.overview()).rows;
  const [entry] = (await client.overview({ parent: section.id })).rows;
  return { section, entry };
}

it('accepts a whole group with one action', async () => {
  const client = await withAcceptedTabs();
  await client.expectMessages('a.md', []);
});

it('lists an accepted group in its own section', async () => {
  const { section, entry } = await firstAcceptedRow(await withAcceptedTabs());
  expect(section.label).toBe('Accepted');
  expect(entry.label).toBe('×3');
});

it('reports a group again once it is restored', async () => {
  const client = await withAcceptedTabs();
  await client.expectStatus({ duplicated: 0 });
  const { entry } = await firstAcceptedRow(client);
  await client.execute(RESTORE_COMMAND, ...entry.accepted!);
  await client.expectStatus({ duplicated: 3 });
});

it('does not write over a baseline that was damaged meanwhile', async () => {
  const client = await MemoryClient.start({ 'a.md': P, 'b.md': P });
  const accept = await client.offer('a.md', 'Accept these copies');
  client.write(BASELINE_FILE, MERGE_MARKER);
  await accept();
  expect(client.warnings).toEqual([expect.stringContaining('not valid JSON')]);
  expect(client.read(BASELINE_FILE)).toBe(MERGE_MARKER);
});

it('goes on checking with a damaged baseline, and shows the error until it is mended', async () => {
  const client = await MemoryClient.start({ 'a.md': P, 'b.md': P, [BASELINE_FILE]: MERGE_MARKER });
  await client.expectStatus({ duplicated: 2, error: expect.stringContaining(BASELINE_FILE) });
  client.write(BASELINE_FILE, '{ "version": 1, "groups": [] }');
  await client.changedOnDisk(BASELINE_FILE);
  await expect
    .poll(() => client.status, PATIENCE)
    .toEqual({
      files: 2,
      duplicated: 2,
      reworded: 0,
      translated: 0,
      groups: 1,
      conflicts: 0,
      outOfSync: 0,
      leftBehind: 0,
      skipped: 0,
    });
});

it('writes the baseline of an untrusted workspace inside it', async () => {
  const client = await MemoryClient.start(
    { '.duplens.json': '{}', 'inner/a.md': P, 'inner/b.md': P },
    { folders: ['inner'], options: { untrusted: true } },
  );
  await client.execute(ACCEPT_COMMAND, client.cursor('a.md'));
  expect(client.fileSystem.exists(`${PROJECT}/${BASELINE_FILE}`)).toBe(false);
  expect(client.fileSystem.exists(client.path(BASELINE_FILE))).toBe(true);
});

it('says that it has accepted, and names the file', async () => {
  const client = await withAcceptedTabs();
  expect(client.notices).toEqual(['Accepted. This is saved in .duplens-baseline.json.']);
});
