import { expect, it } from 'vitest';
import { IGNORE_PATHS_REQUEST } from '../../src/protocol/ignoring';
import { MemoryClient } from '../support/memory-client';
import { P } from '../support/samples';

const PAGES = { 'a.md': P, 'b.md': P, 'old/c.md': P };

function ignore(client: MemoryClient, ...names: string[]) {
  return client.connection.sendRequest(IGNORE_PATHS_REQUEST, { uris: names.map((name) => client.uri(name)) });
}

it('makes a config where there is none, and says so', async () => {
  const client = await MemoryClient.start(PAGES);
  await ignore(client, 'b.md', 'old');
  expect(client.read('.duplens.json')).toBe('{\n  "exclude": ["/b.md", "/old/"]\n}\n');
  expect(client.notices).toEqual(['Created .duplens.json, with /b.md, /old/ in "exclude".']);
});

it('clears the findings of an open file at once', async () => {
  const client = await MemoryClient.start({ 'a.md': P, 'b.md': P });
  await client.open('a.md');
  await client.expectMessages('a.md', ['Identical to b.md:1']);
  await ignore(client, 'a.md');
  await client.expectMessages('a.md', []);
});

it('adds to a config above the open folder, with a path from there', async () => {
  const client = await MemoryClient.start({ ...PAGES, '.duplens.json': '{ "topics": 2 }' }, { folders: ['old'] });
  await ignore(client, 'c.md');
  expect(client.read('../.duplens.json')).toBe('{ "topics": 2, "exclude": ["/old/c.md"] }');
  expect(client.notices).toEqual(['Added /old/c.md to "exclude" in ../.duplens.json.']);
});

it('does not hide a config that an untrusted workspace may not read', async () => {
  const setup = { folders: ['old'], options: { untrusted: true } };
  const client = await MemoryClient.start({ ...PAGES, '.duplens.json': '{}' }, setup);
  await expect(ignore(client, 'c.md')).rejects.toThrow('The config is above this folder.');
  expect(client.fileSystem.exists(client.path('.duplens.json'))).toBe(false);
});

it('adds nothing for a path that is already ignored', async () => {
  const config = '{ "exclude": ["old"] }';
  const client = await MemoryClient.start({ ...PAGES, '.duplens.json': config });
  await ignore(client, 'old/c.md');
  expect(client.read('.duplens.json')).toBe(config);
  expect(client.notices).toEqual(['Already ignored: old/c.md']);
});

it('leaves a config alone that has unsaved changes', async () => {
  const client = await MemoryClient.start({ ...PAGES, '.duplens.json': '{}' });
  await client.open('.duplens.json', '{ "topics": 2 }');
  await expect(ignore(client, 'a.md')).rejects.toThrow('.duplens.json has unsaved changes.');
  expect(client.read('.duplens.json')).toBe('{}');
});

it('leaves a config alone that has a mistake', async () => {
  const client = await MemoryClient.start({ ...PAGES, '.duplens.json': '{ "exclude": "old" }' });
  await expect(ignore(client, 'a.md')).rejects.toThrow('.duplens.json: "exclude"');
  expect(client.read('.duplens.json')).toBe('{ "exclude": "old" }');
});

it('refuses the open folder itself', async () => {
  const client = await MemoryClient.start(PAGES);
  await expect(ignore(client, '.')).rejects.toThrow('Only a file or folder inside an open folder can be ignored.');
});
