import { expect, it } from 'vitest';
import { MemoryClient } from '../support/memory-client';
import { P } from '../support/samples';

const NAME = 'b\u202e.md';
const FILES = { 'a.md': P, [NAME]: P.replace('Before you', 'Until\x1b[31m \u202eyou') };

async function start() {
  const client = await MemoryClient.start(FILES, { options: { hasCommands: true } });
  await client.open('a.md');
  return client;
}

it('shows a name harmlessly in a diagnostic', async () => {
  const client = await start();
  await client.expectMessages('a.md', [expect.stringMatching(/the same as b\ufffd\.md:1$/)]);
});

it.each<[string, (client: MemoryClient) => Promise<unknown>]>([
  ['a hover', (client) => client.hover('a.md')],
  ['the quick fixes', async (client) => (await client.actions('a.md')).map(({ title }) => title)],
  [
    'the Duplicates view',
    async (client) => {
      const [group] = (await client.overview()).rows;
      const { rows } = await client.overview({ parent: group.id });
      return [group, ...rows].map(({ label, description, tooltip }) => [label, description, tooltip]);
    },
  ],
])('shows an escape and an override harmlessly in %s', async (_where, shownBy) => {
  const shown = String(await shownBy(await start()));
  expect(shown).toContain('b\ufffd.md');
  expect(shown).not.toContain('\x1b');
  expect(shown).not.toContain('\u202e');
});
