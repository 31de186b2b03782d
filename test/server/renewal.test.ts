import { describe, expect, it } from 'vitest';
import { BASELINE_FILE } from '../../src/config/config';
import { ACCEPT_COMMAND } from '../../src/protocol/commands';
import { MemoryClient } from '../support/memory-client';
import { P } from '../support/samples';

const EDITED = P.replace('another disk', 'a different disk');

async function keptInSync() {
  const client = await MemoryClient.start({ 'a.md': P, 'b.md': P });
  await client.open('a.md');
  await client.open('b.md');
  await client.execute(ACCEPT_COMMAND, client.cursor('a.md'), true);
  return client;
}

async function editBoth(client: MemoryClient, text: string) {
  await client.edit('a.md', text);
  await client.edit('b.md', text);
}

async function save(client: MemoryClient, name: string, text: string) {
  client.write(name, text);
  await client.connection.sendNotification('textDocument/didSave', { textDocument: { uri: client.uri(name) } });
}

async function editAndSaveBoth(client: MemoryClient, text: string) {
  await editBoth(client, text);
  await save(client, 'a.md', text);
  await save(client, 'b.md', text);
}

async function storedSources(client: MemoryClient) {
  // The answer to a request comes after every earlier notification has been handled.
  await client.overview();
  return JSON.parse(client.read(BASELINE_FILE)).groups[0].copies.map(({ source }) => source);
}

describe('the baseline of copies that are kept in sync', () => {
  it('stays as it is while an edit to both is not saved', async () => {
    const client = await keptInSync();
    await editBoth(client, EDITED);
    expect(await storedSources(client)).toEqual([P]);
  });

  it('stays as it is while one copy is not saved, so that an undo there blames the other', async () => {
    const client = await keptInSync();
    await editBoth(client, EDITED);
    await save(client, 'a.md', EDITED);
    expect(await storedSources(client)).toEqual([P]);
    await client.edit('b.md', P);
    await client.expectMessages('a.md', [expect.stringMatching(/missing from b\.md/)]);
  });

  it('stays as it is if the saved copies disagree', async () => {
    const client = await keptInSync();
    await client.edit('a.md', EDITED);
    await save(client, 'a.md', EDITED);
    expect(await storedSources(client)).toEqual([P]);
  });

  it('follows an edit that is saved in both, and then its undoing', async () => {
    const client = await keptInSync();
    await editAndSaveBoth(client, EDITED);
    expect(await storedSources(client)).toEqual([EDITED]);
    await editAndSaveBoth(client, P);
    expect(await storedSources(client)).toEqual([P]);
  });

  it('follows a save that is reported after the closing of its document', async () => {
    const client = await keptInSync();
    await editBoth(client, EDITED);
    await save(client, 'a.md', EDITED);
    client.write('b.md', EDITED);
    await client.connection.sendNotification('textDocument/didClose', { textDocument: { uri: client.uri('b.md') } });
    await save(client, 'b.md', EDITED);
    expect(await storedSources(client)).toEqual([EDITED]);
  });

  it('takes a copy that was cut to a few words when it is accepted as it is', async () => {
    const client = await keptInSync();
    await client.edit('b.md', 'Back up first.');
    await client.expectStatus({ outOfSync: 2 });
    await client.execute(ACCEPT_COMMAND, client.cursor('b.md'));
    expect(await storedSources(client)).toEqual([P, 'Back up first.']);
    await client.expectStatus({ outOfSync: 0 });
  });
});
