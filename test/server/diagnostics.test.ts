import { join } from 'node:path';
import { expect, it } from 'vitest';
import { DiagnosticSeverity } from 'vscode-languageserver';
import { MemoryClient, PROJECT } from '../support/memory-client';
import { KEYS, P } from '../support/samples';

const FILES = { 'a.md': KEYS, 'install.md': `# Install\n\n${P}`, 'z.md': P };

it('follows unsaved text, and points at each copy', async () => {
  const client = await MemoryClient.start(FILES);
  await client.open('a.md');
  await client.edit('a.md', P.replace('another', 'a second'));
  const [{ relatedInformation }] = await client.expectMessages('a.md', ['95% the same as install.md:3, and 1 more']);
  const uris = relatedInformation?.map(({ location }) => location.uri);
  expect(uris).toEqual([client.uri('install.md'), client.uri('z.md')]);
});

it('goes back to the file when unsaved text is closed', async () => {
  const client = await MemoryClient.start(FILES);
  await client.open('z.md');
  await client.open('a.md', P);
  await client.expectMessages('z.md', ['Identical to a.md:1, and 1 more']);
  await client.close('a.md');
  await client.expectMessages('a.md', []);
  await client.expectMessages('z.md', ['Identical to install.md:3']);
});

it('warns of a conflict, and quotes both sides', async () => {
  const client = await MemoryClient.start({ 'a.md': P, 'backup.md': `${KEYS}\n\n${P.replace('30', '60')}` });
  await client.open('a.md');
  const [diagnostic] = await client.expectMessages('a.md', ['This copy says 30 days here, 60 days in backup.md:3']);
  expect(diagnostic).toMatchObject({ severity: DiagnosticSeverity.Warning, code: 'conflict' });
});

it('gives each kind the severity that is set for it', async () => {
  const client = await MemoryClient.start(
    { 'a.md': `${P}\n\n${KEYS}`, 'b.md': `${KEYS}\n\n${P.replace('30', '60')}` },
    { settings: { severity: { identical: 'error' } } },
  );
  await client.open('a.md');
  expect(await client.expectMessages('a.md', [expect.any(String), 'Identical to b.md:1'])).toMatchObject([
    { severity: DiagnosticSeverity.Warning, code: 'conflict' },
    { severity: DiagnosticSeverity.Error, code: 'identical' },
  ]);
});

it('checks untitled and single files with no folder', async () => {
  const file = join(PROJECT, 'notes.md');
  const client = await MemoryClient.start({ 'notes.md': P }, { folders: [] });
  await client.open(file);
  await client.open('untitled:Untitled-1', P);
  await client.expectMessages(file, ['Identical to Untitled-1:1']);
  const [untitled] = await client.expectMessages('untitled:Untitled-1', [expect.stringMatching(/notes\.md:1$/)]);
  expect(untitled.relatedInformation?.[0].location.uri).toBe(client.uri(file));
});

it('does not repeat its message in the related places', async () => {
  const client = await MemoryClient.start({ 'a.md': P, 'b.md': P, 'old/c.md': P.replace('another', 'a second') });
  await client.open('a.md');
  const [{ relatedInformation }] = await client.expectMessages('a.md', ['Identical to b.md:1, and 1 more']);
  expect(relatedInformation?.map(({ message }) => message)).toEqual(['Go to this copy', '95% the same · old/']);
});
