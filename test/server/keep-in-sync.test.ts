import { describe, expect, it } from 'vitest';
import { BASELINE_FILE } from '../../src/config/config';
import { STEP_REQUEST } from '../../src/protocol/messages';
import { MemoryClient } from '../support/memory-client';
import type { Files } from '../support/on-disk';
import { P } from '../support/samples';

/** Keeps the copies in sync, and then gives `a.md` a new text. */
async function editSynced(files: Files, text: string) {
  const client = await MemoryClient.start(files);
  await client.open('a.md');
  await client.fix('a.md', 'Accept these copies, and keep');
  await client.expectMessages('a.md', []);
  await client.edit('a.md', text);
  return client;
}

function acceptedTexts(client: MemoryClient) {
  const [group] = JSON.parse(client.read(BASELINE_FILE)).groups;
  return group.copies.map(({ text }) => text);
}

describe('identical copies, after an edit to one', () => {
  const EDITED = P.replace('another disk', 'a disk in another building');
  const start = () => editSynced({ 'a.md': P, 'b.md': P }, EDITED);

  it('are both warned of', async () => {
    const client = await start();
    await client.open('b.md');
    await client.expectMessages('a.md', ['Out of sync: this edit is missing from b.md:1']);
    await client.expectMessages('b.md', ['Out of sync: this copy lacks the edit in a.md:1']);
  });

  it('are in sync again once the offered update is applied', async () => {
    const client = await start();
    await client.open('b.md');
    await client.fix('a.md', 'Update b.md:1');
    expect(client.editedText('b.md')).toBe(EDITED);
    await client.edit('b.md', EDITED);
    await client.expectMessages('a.md', []);
  });

  it('keep their accepted text while only a part of an update is applied', async () => {
    const client = await editSynced({ 'a.md': P, 'b.md': P, 'c.md': P }, EDITED);
    await client.fix('a.md', 'Update the 2 other copies');
    await client.open('b.md', EDITED);
    await client.expectMessages('b.md', ['Out of sync: this edit is missing from c.md:1']);
    expect(acceptedTexts(client)).toEqual([P]);
  });
});

describe('variants, after an edit to one', () => {
  const variant = (system: string, days: string) => P.replace('server', `${system} server`).replace('30', days);
  const BEFORE = [variant('Linux', '30'), variant('macOS', '30')];
  const AFTER = [variant('Linux', '60'), variant('macOS', '60')];

  async function start() {
    const client = await editSynced({ 'a.md': BEFORE[0], 'b.md': BEFORE[1] }, AFTER[0]);
    await client.expectStatus({ duplicated: 0, outOfSync: 2 });
    return client;
  }

  it('show the stale copy in a hover', async () => {
    const client = await start();
    expect(await client.hover('a.md')).toContain('**30**');
  });

  it('are reached by stepping to the next finding', async () => {
    const client = await start();
    const next = await client.connection.sendRequest(STEP_REQUEST, { ...client.cursor('a.md'), backwards: false });
    expect(next?.uri).toBe(client.uri('b.md'));
  });

  it('get only that edit in an update', async () => {
    const client = await start();
    await client.fix('a.md', 'Update b.md:1');
    expect(client.editedText('b.md')).toBe(AFTER[1]);
  });
});
