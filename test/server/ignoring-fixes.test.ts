import { expect, it } from 'vitest';
import { MemoryClient } from '../support/memory-client';
import { P } from '../support/samples';

async function startIn(name: string) {
  const client = await MemoryClient.start({ [name]: P, 'z.md': P });
  await client.open(name);
  await client.expectMessages(name, [expect.stringMatching(/^Identical/)]);
  return client;
}

it.each([
  ['old/a.md', ['Ignore this paragraph', 'Ignore this file', 'Ignore the folder old']],
  ['a.md', ['Ignore this paragraph', 'Ignore this file']],
  ['a.txt', ['Ignore this file']],
])('offers what can be ignored in %s', async (name, expected) => {
  const client = await startIn(name);
  const titles = (await client.actions(name)).map(({ title }) => title);
  expect(titles.filter((title) => title.startsWith('Ignore'))).toEqual(expected);
});

it('puts a comment before a paragraph, and says so', async () => {
  const client = await startIn('a.md');
  await client.fix('a.md', 'Ignore this paragraph');
  expect(client.editedText('a.md')).toBe(`<!-- duplens-disable-next -->\n${P}`);
  expect(client.notices).toEqual([expect.stringMatching(/^Added a comment/)]);
});

it('quiets a copy that was left behind', async () => {
  const client = await startIn('a.md');
  await client.open('z.md');
  await client.expectMessages('z.md', ['Identical to a.md:1']);
  await client.edit('z.md', P.replace('30', '60'));
  await client.expectStatus({ leftBehind: 1 });
  await client.fix('a.md', 'Ignore this paragraph');
  await client.edit('a.md', client.editedText('a.md'));
  await client.expectMessages('a.md', []);
});

it.each([
  ['Ignore this file', '/old/a.md'],
  ['Ignore the folder', '/old/'],
])('"%s" excludes %s', async (title, pattern) => {
  const client = await startIn('old/a.md');
  await client.fix('old/a.md', title);
  expect(JSON.parse(client.read('.duplens.json'))).toEqual({ exclude: [pattern] });
});
