import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { markdown } from '../../src/engine/formats/markdown/markdown';
import { Client, PATIENCE } from '../support/client';
import { findingsIn, indexOf } from '../support/in-memory';
import { folderWith, scanJson, write } from '../support/on-disk';
import { Writer } from '../support/prose';
import { P } from '../support/samples';

const MEGABYTE = 2 ** 20;

/** 1,000 pages in 20 folders, numbered from `first`. */
function pages(seed: number, first: number) {
  const paragraphs = new Writer(seed).paragraphs(1000);
  return Object.fromEntries(paragraphs.map((text, i) => [`${i % 20}/${first + i}.md`, text]));
}

function bytesInUse() {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc');
  // The memory of an array buffer is given back only in the collection after the one that finds it dead.
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

it('follows a branch switch that changes 1,000 files', async () => {
  const folder = folderWith(pages(1, 0));
  const client = await Client.start([folder], { reworded: false });
  await client.expectStatus({ files: 1000 });
  const changed = pages(2, 200);
  write(folder, changed);
  await client.changedOnDisk(...Object.keys(changed));
  await client.expectStatus({ files: 1200, duplicated: scanJson(folder).summary.duplicated });
});

it('drops stale work while a 2 MB document is typed in', async () => {
  const writer = new Writer(3);
  const paragraphs = Array.from({ length: 11_000 }, () => `${writer.words().join(' ')}\n\n`);
  const lastLine = paragraphs.length * 2;
  const client = await Client.start([folderWith({ 'a.md': paragraphs.join(''), 'b.md': P })], { reworded: false });
  await client.open('a.md');
  await client.expectMessages('a.md', []);

  const published: { version: number; findings: number }[] = [];
  client.connection.onNotification('textDocument/publishDiagnostics', ({ version, diagnostics }) => {
    published.push({ version, findings: diagnostics.length });
  });
  let version = 1;
  for (const [character, text] of [...P].entries()) {
    const position = { line: lastLine, character };
    version++;
    void client.connection.sendNotification('textDocument/didChange', {
      textDocument: { uri: client.uri('a.md'), version },
      contentChanges: [{ range: { start: position, end: position }, text }],
    });
  }
  await expect.poll(() => published.at(-1), PATIENCE).toEqual({ version, findings: 1 });
  expect(published.length).toBeLessThan(P.length / 2);
});

it('keeps its memory flat over 10,000 edits', () => {
  const writer = new Writer(4);
  const paragraphs = writer.paragraphs(300);
  const index = indexOf({ 'b.md': paragraphs.join('\n\n') });
  const edit = (times: number) => {
    for (let i = 0; i < times; i++) {
      index.set('a.md', `${P}\n\n${paragraphs[i % paragraphs.length]} ${writer.words(3).join(' ')}`, markdown);
      findingsIn(index, 'a.md');
    }
  };
  edit(1000);
  const whenWarm = bytesInUse();
  edit(10_000);
  expect(bytesInUse() - whenWarm).toBeLessThan(3 * MEGABYTE);
});
