import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { docxOf, paragraphXml } from '../support/binary-files';
import { Client } from '../support/client';
import { PATIENCE } from '../support/language-client';
import { MemoryClient } from '../support/memory-client';
import { cacheFolder, folderWith } from '../support/on-disk';
import { P } from '../support/samples';

/** Lets a test hold the extraction back. */
const gate = vi.hoisted(() => ({ opened: Promise.resolve() }));
vi.mock(import('../../src/documents/extraction/extraction'), async (importOriginal) => {
  const { extractText } = await importOriginal();
  return { extractText: (...args: Parameters<typeof extractText>) => gate.opened.then(() => extractText(...args)) };
});

function holdExtraction() {
  let release = () => {};
  gate.opened = new Promise((resolve) => {
    release = resolve;
  });
  onTestFinished(release);
  return release;
}

it('reads a saved file and no other, and lists no folder', async () => {
  const client = await MemoryClient.start({ 'a.md': P, 'b.md': 'Other.', 'more/c.md': 'More.' });
  const readFolder = vi.spyOn(client.fileSystem, 'readFolder');
  const readFile = vi.spyOn(client.fileSystem, 'readFile');
  client.write('b.md', P);
  client.changedOnDisk('b.md');
  await client.expectStatus({ duplicated: 2 });
  expect(readFolder).not.toHaveBeenCalled();
  expect(readFile.mock.calls).toEqual([[client.path('b.md')]]);
});

it('follows saves while a Word file is still being extracted, and adds its matches afterwards', async () => {
  const client = await MemoryClient.start({ 'a.md': P, 'b.md': 'Other.' });
  const release = holdExtraction();
  client.fileSystem.writeFile(client.path('c.docx'), docxOf(paragraphXml(P)));
  client.changedOnDisk('c.docx');
  await client.expectStatus({ progress: { done: 0, total: 1 } });
  client.write('b.md', P);
  client.changedOnDisk('b.md');
  await client.expectStatus({ files: 2, duplicated: 2 });
  release();
  await client.expectStatus({ files: 3, duplicated: 3 });
});

it('caches the documents and the links of a folder for the next start', async () => {
  await Client.start([folderWith({ 'a.md': P, 'b.md': P, 'code.md': `    ${'x'.repeat(2 ** 17)}` })]);
  const folder = join(cacheFolder(), 'parsed');
  const endings = () => (existsSync(folder) ? readdirSync(folder) : []).map((name) => name.split('.')[1]).sort();
  await expect.poll(endings, PATIENCE).toEqual(['documents', 'links']);
});
