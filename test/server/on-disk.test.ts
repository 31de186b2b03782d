/** The built server as a real process: its life, links and renames on a real disk, and agreement with the CLI. */
import { once } from 'node:events';
import { renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ACCEPT_COMMAND } from '../../src/protocol/commands';
import { COMPARE_REQUEST } from '../../src/protocol/compare';
import { Client } from '../support/client';
import { duplens, folderWith, scanJson, write } from '../support/on-disk';
import { Writer } from '../support/prose';
import { KEYS, P } from '../support/samples';

it('exits when the editor goes away', async () => {
  const client = await Client.start([folderWith({ 'a.md': P })]);
  await client.expectStatus({ files: 1 });
  client.server.stdin.end();
  expect(await once(client.server, 'exit')).toEqual([1, null]);
});

it('follows a folder that is renamed, then deleted', async () => {
  const folder = folderWith({ 'a.md': P, 'doc/b.md': P });
  const client = await Client.start([folder]);
  await client.open('a.md');
  await client.expectMessages('a.md', ['Identical to doc/b.md:1']);
  renameSync(join(folder, 'doc'), join(folder, 'manual'));
  await client.changedOnDisk('doc', 'manual');
  await client.expectMessages('a.md', ['Identical to manual/b.md:1']);
  rmSync(join(folder, 'manual'), { recursive: true });
  await client.changedOnDisk('manual');
  await client.expectMessages('a.md', []);
});

it('does not match a file with a link to itself', async () => {
  const folder = folderWith({ 'docs/index.md': `${P}\n\n${KEYS}`, 'docs/keys.md': KEYS });
  symlinkSync('docs/index.md', join(folder, 'README.md'));
  const client = await Client.start([folder]);
  await client.open('README.md');
  await client.expectMessages('README.md', ['Identical to keys.md:1']);
});

it('keeps the unsaved text of a file when a link to it is closed', async () => {
  const folder = folderWith({ 'a.md': KEYS, 'b.md': P });
  symlinkSync('a.md', join(folder, 'link.md'));
  const client = await Client.start([folder], { reworded: false });
  await client.open('a.md', P);
  await client.open('link.md');
  await client.expectMessages('a.md', []);
  await client.close('link.md');
  await client.expectMessages('a.md', ['Identical to b.md:1']);
});

it.each([{ boilerplate: ['link'] }, { classifier: 'link' }, { vectors: 'link' }])(
  'lets no link lead out of an untrusted workspace with %j',
  async (config) => {
    const folder = folderWith({ 'a.md': P, '.duplens.json': JSON.stringify(config) });
    symlinkSync(join(folderWith({ secret: KEYS }), 'secret'), join(folder, 'link'));
    const client = await Client.start([folder], {}, { initializationOptions: { untrusted: true } });
    const side = { text: P, uri: client.uri('a.md') };
    const comparison = client.connection.sendRequest(COMPARE_REQUEST, { a: side, b: side, stage: 'words' });
    await expect(comparison).rejects.toThrow('outside the workspace');
  },
);

it('gives each root the findings of the CLI there', async () => {
  const files = Object.fromEntries(new Writer(5).paragraphs(40).map((text, i) => [`${i}.md`, text]));
  const strictConfig = '{ "threshold": 0.9, "exclude": ["1*"] }';
  const folders = [folderWith(files), folderWith({ ...files, '.duplens.json': strictConfig })];
  const scannedIn = (folder: string) => scanJson(folder).findings.map(({ path, start }) => `${path}:${start.column}`);
  const scanned = folders.map((folder) => scannedIn(folder).sort());
  expect(scanned[1].length).toBeLessThan(scanned[0].length);

  const client = await Client.start(folders, { scope: 'workspace', reworded: false });
  await client.expectStatus({ duplicated: scanned.flat().length });
  const publishedIn = (folder: string) =>
    Object.keys(files).flatMap((path) => {
      const diagnostics = client.diagnostics.get(client.uri(join(folder, path))) ?? [];
      return diagnostics.map(({ range }) => `${path}:${range.start.character + 1}`);
    });
  expect(folders.map((folder) => publishedIn(folder).sort())).toEqual(scanned);
});

it('accepts copies for the CLI too', async () => {
  const tabs = ['Linux', 'macOS', 'Windows'].map((system) => P.replace('server', system));
  const folder = folderWith({ 'a.md': tabs.join('\n\n') });
  const client = await Client.start([folder], { reworded: false });
  await client.execute(ACCEPT_COMMAND, client.cursor('a.md', 2));
  expect(duplens(folder, 'scan').status).toBe(0);
});

it('keeps the accepted copies that lie outside the open folder', async () => {
  const repository = folderWith({ '.git/HEAD': '', 'docs/a.md': P, 'docs/b.md': P, 'blog/x.md': P });
  duplens(repository, 'scan', '--update-baseline');
  write(repository, { 'docs/c.md': P });
  const client = await Client.start([join(repository, 'docs')], { reworded: false });
  await client.expectStatus({ duplicated: 1 });
  await client.execute(ACCEPT_COMMAND, client.cursor('c.md'));
  expect(duplens(repository, 'scan').status).toBe(0);
});
