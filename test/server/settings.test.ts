import { describe, expect, it } from 'vitest';
import { SETTINGS_APPLIED_NOTIFICATION } from '../../src/protocol/messages';
import { PATIENCE } from '../support/language-client';
import { MemoryClient } from '../support/memory-client';
import { KEYS, P } from '../support/samples';

it('reports a bad config, and recovers when it is mended', async () => {
  const client = await MemoryClient.start({ 'a.md': P, 'b.md': P, '.duplens.json': '{ "minLength": "short" }' });
  await client.open('a.md');
  await client.expectStatus({ error: expect.stringMatching(/^project.\.duplens\.json: "minLength"/) });
  client.write('.duplens.json', '{}');
  await client.changedOnDisk('.duplens.json');
  await client.expectMessages('a.md', ['Identical to b.md:1']);
});

it('finds a relative path of the settings in the root', async () => {
  const page = `${P}\n\n${KEYS}`;
  const files = { 'a.md': page, 'b.md': page, 'legal.md': KEYS };
  const client = await MemoryClient.start(files, { settings: { boilerplate: ['legal.md'] } });
  await expect
    .poll(() => client.status, PATIENCE)
    .toEqual({
      files: 3,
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

it('says that changed settings are applied only once they hold', async () => {
  const edited = P.replace('another', 'a second');
  const client = await MemoryClient.start({ 'a.md': P, 'b.md': edited });
  await client.open('a.md');
  await client.expectMessages('a.md', ['95% the same as b.md:1']);
  const diagnosticsWhenApplied = new Promise((resolve) => {
    client.connection.onNotification(SETTINGS_APPLIED_NOTIFICATION, () => {
      resolve(client.diagnostics.get(client.uri('a.md')));
    });
  });
  client.settings.minLength = 100;
  await client.connection.sendNotification('workspace/didChangeConfiguration', { settings: null });
  expect(await diagnosticsWhenApplied).toEqual([]);
});

it('leaves out what either the settings or the config excludes', async () => {
  const files = { 'a.md': P, 'b.md': P, 'c.md': P, 'd.md': P, '.duplens.json': '{ "exclude": ["b.md"] }' };
  const client = await MemoryClient.start(files, { settings: { exclude: ['c.md'] } });
  await client.open('a.md');
  await client.expectMessages('a.md', ['Identical to d.md:1']);
});

describe('a setting that the config overrides', () => {
  const FILES = {
    'a.md': P,
    '.duplens.json': '{ "threshold": 0.7, "severity": { "edited": "off" }, "exclude": ["x"] }',
  };
  const MESSAGE = '.duplens.json overrides the setting duplens.threshold with 0.7.';

  async function change(client: MemoryClient, settings: object) {
    const applied = new Promise<void>((resolve) =>
      client.connection.onNotification(SETTINGS_APPLIED_NOTIFICATION, resolve),
    );
    Object.assign(client.settings, settings);
    await client.connection.sendNotification('workspace/didChangeConfiguration', { settings: null });
    await applied;
  }

  it('gets one message when it is set', async () => {
    const client = await MemoryClient.start(FILES);
    await change(client, { threshold: 0.9 });
    await change(client, { minLength: 20, exclude: ['y'] });
    expect(client.notices).toEqual([MESSAGE]);
  });

  it('goes only to the log at the start', async () => {
    const client = await MemoryClient.start(FILES, { settings: { threshold: 0.9 } });
    expect(client.log).toContain(MESSAGE);
    expect(client.notices).toEqual([]);
  });

  it('is named down to its key', async () => {
    const client = await MemoryClient.start(FILES);
    await change(client, { severity: { edited: 'error', conflict: 'error' } });
    expect(client.notices).toEqual(['.duplens.json overrides the setting duplens.severity.edited with "off".']);
  });
});
