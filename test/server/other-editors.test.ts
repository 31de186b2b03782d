import { rmSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Client } from '../support/client';
import { PATIENCE, TEXT_ABILITIES } from '../support/language-client';
import { MemoryClient } from '../support/memory-client';
import { folderWith } from '../support/on-disk';
import { KEYS, P, QUOTA_ZH, Z } from '../support/samples';

const P60 = P.replace('30', '60');
const CONFLICT = 'This copy says 60 days here, 30 days in b.md:1';

async function startInA(capabilities) {
  const client = await MemoryClient.start({ 'a.md': P60, 'b.md': P }, { capabilities });
  await client.open('a.md');
  return client;
}

describe('a client that declares nothing', () => {
  it('gets diagnostics without related places', async () => {
    const client = await startInA({});
    const [diagnostic] = await client.expectMessages('a.md', [CONFLICT]);
    expect(diagnostic).not.toHaveProperty('relatedInformation');
  });

  it('gets a hover in plain text', async () => {
    const client = await startInA({});
    expect(await client.hover('a.md')).toBe(`b.md:1 reads:\n${P.replace('30', '«30»')}`);
  });

  it('gets bare commands, none of which needs an edit', async () => {
    const client = await startInA({});
    const actions = await client.actions('a.md');
    expect(actions.map(({ title, command }) => [title, command])).toEqual([
      ['Accept these copies', 'duplens.server.accept'],
      ['Accept these copies, and keep them in sync', 'duplens.server.accept'],
      ['Ignore this file', 'duplens.server.ignorePaths'],
    ]);
  });
});

it('puts the edit in the quick fix, for a client that the server may not ask to edit', async () => {
  const client = await startInA({ textDocument: TEXT_ABILITIES });
  const [update] = await client.actions('a.md');
  expect(update).toEqual({
    title: 'Update b.md:1 to match this one',
    kind: 'quickfix',
    edit: { changes: { [client.uri('b.md')]: [{ range: expect.anything(), newText: '60' }] } },
  });
});

it('has actions for a selection that starts before a finding', async () => {
  const client = await MemoryClient.start({ 'a.md': `# Title\n\n${P60}\n`, 'b.md': P });
  await client.open('a.md');
  const range = { start: { line: 0, character: 0 }, end: { line: 3, character: 0 } };
  const params = { textDocument: { uri: client.uri('a.md') }, range, context: { diagnostics: [] } };
  const selected = await client.connection.sendRequest('textDocument/codeAction', params);
  expect(selected).toEqual(await client.actions('a.md', 2));
  expect(selected).toContainEqual(expect.objectContaining({ title: 'Update b.md:1 to match this one' }));
});

it.each([{ duplens: { minLength: 100 } }, { minLength: 100 }])(
  'takes settings that are pushed as %j',
  async (settings) => {
    const client = await startInA({});
    await client.expectMessages('a.md', [CONFLICT]);
    await client.connection.sendNotification('workspace/didChangeConfiguration', { settings });
    await client.expectMessages('a.md', []);
  },
);

it('shows a typo in the config as a message, and in the open document until it is mended', async () => {
  const client = await MemoryClient.start({ 'a.md': P60, 'b.md': P, '.duplens.json': '{ "treshold": 0.7 }' });
  await client.open('a.md');
  await client.expectMessages('a.md', [expect.stringMatching(/^DupLens is not checking this folder: .*treshold/)]);
  await expect.poll(() => client.warnings, PATIENCE).toEqual([expect.stringContaining('treshold')]);
  client.write('.duplens.json', '{}');
  await client.changedOnDisk('.duplens.json');
  await client.expectMessages('a.md', [CONFLICT]);
});

describe('a file that has never been saved', () => {
  const FILES = { 'a.md': P, '.gitignore': 'build/\nscratch.md', '.duplens.json': '{ "exclude": ["drafts"] }' };

  it.each(['new.md', 'new/folder/page.md'])('is checked as %s', async (name) => {
    const client = await MemoryClient.start(FILES);
    await client.open(name, P);
    await client.expectMessages(name, ['Identical to a.md:1']);
  });

  it.each(['drafts/new.md', 'build/new.md', 'scratch.md', 'node_modules/new.md'])('is left out as %s', async (name) => {
    const client = await MemoryClient.start(FILES);
    await client.open(name, P);
    await client.expectMessages(name, []);
  });

  it('is no copy once it is closed', async () => {
    const client = await MemoryClient.start(FILES);
    await client.open('a.md');
    await client.open('new.md', P);
    await client.expectMessages('a.md', ['Identical to new.md:1']);
    await client.close('new.md');
    await client.expectMessages('a.md', []);
  });

  it('has the locale of its folder', async () => {
    const client = await MemoryClient.start({ 'en/a.md': P, 'en/b.md': KEYS, 'zh/a.md': Z, 'zh/b.md': QUOTA_ZH });
    await client.open('zh/new.md', Z);
    await client.expectMessages('zh/new.md', ['Identical to a.md:1']);
  });

  it('is not one that was deleted while it was open', async () => {
    const client = await Client.start([folderWith({ 'a.md': P, 'b.md': P })], { reworded: false });
    await client.open('a.md');
    await client.open('b.md');
    await client.expectMessages('a.md', ['Identical to b.md:1']);
    rmSync(client.path('b.md'));
    await client.changedOnDisk('b.md');
    await client.expectMessages('a.md', []);
    await client.edit('b.md', `${P}\n`);
    await client.expectStatus({ files: 1, duplicated: 0 });
  });
});
