import { expect, it } from 'vitest';
import { OUTERMOST_REQUEST } from '../../src/protocol/navigation';
import { MemoryClient } from '../support/memory-client';
import { KEYS, P } from '../support/samples';

const FILES = { 'clean/a.md': P, 'copied/a.md': KEYS, 'copied/b.md': P, 'copied/c.md': P };

it.each([
  ['first', false, '../copied/b.md'],
  ['last', true, '../copied/c.md'],
])('finds the %s duplicate of all the roots', async (_, backwards, name) => {
  const client = await MemoryClient.start(FILES, { folders: ['clean', 'copied'] });
  const place = await client.connection.sendRequest(OUTERMOST_REQUEST, { backwards });
  expect(place?.uri).toBe(client.uri(name));
});

it('finds no place where nothing is duplicated', async () => {
  const client = await MemoryClient.start(FILES, { folders: ['clean'] });
  expect(await client.connection.sendRequest(OUTERMOST_REQUEST, { backwards: false })).toBeNull();
});
