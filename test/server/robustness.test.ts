import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { markdown } from '../../src/engine/formats/markdown/markdown';
import { ACCEPT_COMMAND } from '../../src/protocol/messages';
import { Client, PATIENCE } from '../support/client';
import { findingsIn, indexOf } from '../support/in-memory';
import { folderWith, scanJson, write } from '../support/on-disk';
import { Writer } from '../support/prose';
import { KEYS, P } from '../support/samples';

const pages = (seed: number, from = 0) =>
  Object.fromEntries(new Writer(seed).paragraphs(1000).map((text, i) => [`${i % 20}/${from + i}.md`, text]));

it('follows a branch switch that changes 1,000 files', async () => {
  const folder = folderWith(pages(1));
  const client = await Client.start([folder], { reworded: false });
  await client.expectStatus({ files: 1000 });
  const changed = pages(2, 200);
  write(folder, changed);
  await client.changedOnDisk(...Object.keys(changed));
  await client.expectStatus({ files: 1200, duplicated: scanJson(folder).summary.duplicated });
});

it('drops stale work while a 2 MB document is typed in', async () => {
  const writer = new Writer(3);
  const text = `${Array.from({ length: 11_000 }, () => writer.words().join(' ')).join('\n\n')}\n\n`;
  const client = await Client.start([folderWith({ 'a.md': text, 'b.md': P })], { reworded: false });
  await client.open('a.md');
  await client.expectMessages('a.md', []);
  const versions: number[] = [];
  client.connection.onNotification(
    'textDocument/publishDiagnostics',
    ({ version, diagnostics }) => void versions.push(diagnostics.length > 0 ? version : 0),
  );
  for (const [i, character] of [...P].entries()) {
    const position = { line: 22_000, character: i };
    const textDocument = { uri: client.uri('a.md'), version: 2 + i };
    void client.connection.sendNotification('textDocument/didChange', {
      textDocument,
      contentChanges: [{ range: { start: position, end: position }, text: character }],
    });
  }
  await expect.poll(() => versions.at(-1), PATIENCE).toBe(1 + P.length);
  expect(versions.length).toBeLessThan(P.length / 2);
});

it('keeps its memory flat over 10,000 edits', () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const writer = new Writer(4);
  const paragraphs = writer.paragraphs(300);
  const index = indexOf({ 'b.md': paragraphs.join('\n\n') });
  const usedAfter = (edits: number) => {
    for (let edit = 0; edit < edits; edit++) {
      index.set('a.md', `${P}\n\n${paragraphs[edit % 300]} ${writer.words(3).join(' ')}`, markdown);
      findingsIn(index, 'a.md');
    }
    collect();
    collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const warm = usedAfter(1000);
  expect(usedAfter(10_000) - warm).toBeLessThan(3 * 2 ** 20);
});

it.each(['boilerplate', 'classifier', 'vectors'])(
  'lets no "%s" lead out of an untrusted workspace, by a link either',
  async (key) => {
    const folder = folderWith({
      'a.md': P,
      '.duplens.json': JSON.stringify({ [key]: key === 'boilerplate' ? ['link'] : 'link' }),
    });
    symlinkSync(join(folderWith({ secret: KEYS }), 'secret'), join(folder, 'link'));
    const client = await Client.start([folder], {}, { initializationOptions: { untrusted: true } });
    const side = { text: P, uri: client.uri('a.md') };
    await expect(
      client.connection.sendRequest('duplens/compare', { a: side, b: side, stage: 'words' }),
    ).rejects.toThrow('outside the workspace');
  },
);

it('writes no baseline outside an untrusted workspace', async () => {
  const outer = folderWith({ '.duplens.json': '{}', 'inner/a.md': P, 'inner/b.md': P });
  const client = await Client.start([join(outer, 'inner')], {}, { initializationOptions: { untrusted: true } });
  await client.open('a.md');
  const [{ range }] = await client.expectMessages('a.md', ['Identical to b.md:1']);
  await client.connection.sendRequest('workspace/executeCommand', {
    command: ACCEPT_COMMAND,
    arguments: [{ uri: client.uri('a.md'), range }],
  });
  expect(existsSync(join(outer, '.duplens-baseline.json'))).toBe(false);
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

it('goes on checking with a damaged baseline, and with a relative path in the settings', async () => {
  const folder = folderWith({
    'a.md': `${P}\n\n${KEYS}`,
    'b.md': `${P}\n\n${KEYS}`,
    'legal.md': KEYS,
    '.duplens-baseline.json': '<<<<<<<',
  });
  const client = await Client.start([folder], { boilerplate: ['legal.md'] });
  await client.expectStatus({ duplicated: 2, error: expect.stringContaining('.duplens-baseline.json') });
  write(folder, { '.duplens-baseline.json': '{ "version": 1, "groups": [] }' });
  await client.changedOnDisk('.duplens-baseline.json');
  await expect
    .poll(() => client.status, PATIENCE)
    .toEqual({ files: 3, duplicated: 2, groups: 1, outOfSync: 0, skipped: 0 });
});
