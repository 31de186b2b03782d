import { expect, it } from 'vitest';
import { MemoryClient } from '../support/memory-client';
import { P } from '../support/samples';

const P60 = P.replace('30', '60');
const THREE_COPIES = { 'a.md': P60, 'b.md': `# Upgrade\n\n- **${P}**`, 'c.txt': P };

it('updates the other copies in one previewed edit', async () => {
  const client = await MemoryClient.start(THREE_COPIES);
  await client.open('a.md');
  await client.fix('a.md', 'Update the 2 other copies');
  expect(client.edits).toMatchObject([
    {
      documentChanges: [
        {
          textDocument: { uri: client.uri('b.md') },
          edits: [{ newText: `**${P60}**`, range: { start: { line: 2, character: 2 } } }],
        },
        { textDocument: { uri: client.uri('c.txt') }, edits: [{ newText: P60 }] },
      ],
      changeAnnotations: { copies: { needsConfirmation: true } },
    },
  ]);
});

it.each([
  { title: 'Take the wording', newText: `**${P}**` },
  { title: 'Replace with a link', newText: 'See [Upgrade](b.md#upgrade).' },
])('edits this copy with no preview for $title', async ({ title, newText }) => {
  const client = await MemoryClient.start(THREE_COPIES);
  await client.open('a.md');
  await client.fix('a.md', title);
  const textDocument = { uri: client.uri('a.md'), version: 1 };
  const edits = [{ range: expect.anything(), newText }];
  expect(client.edits).toEqual([{ documentChanges: [{ textDocument, edits }] }]);
});

it('refuses a fix whose target has changed on disk', async () => {
  const client = await MemoryClient.start({ 'a.md': P60, 'b.md': P });
  await client.open('a.md');
  const update = await client.offer('a.md', 'Update b.md:1');
  client.write('b.md', `Intro\n\n${P}`);
  await update();
  expect(client.edits).toEqual([]);
  expect(client.warnings).toEqual([expect.stringMatching(/^b\.md has changed/)]);
});

it('refuses a fix whose target has changed in the editor', async () => {
  const client = await MemoryClient.start({ 'a.md': P60, 'b.md': P });
  await client.open('a.md');
  const take = await client.offer('a.md', 'Take the wording');
  await client.edit('a.md', P.replace('30', '90'));
  await take();
  expect(client.edits).toEqual([]);
  expect(client.warnings).toEqual([expect.stringMatching(/^a\.md has changed/)]);
});
