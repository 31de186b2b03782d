/** Vectors are read in the model process, so these tests run the built server. */
import { expect, it } from 'vitest';
import { CHECK_VECTORS_REQUEST, SIMILAR_WORDS_REQUEST } from '../../src/protocol/messages';
import { Client } from '../support/client';
import { folderWith } from '../support/on-disk';
import { P } from '../support/samples';

const FILES = { 'notes.txt': P, 'words.vec': '3 2\ndisk 1 0\ndrive 0.9 0.1\nindex 0 1\n' };

function check(client: Client, name: string) {
  return client.connection.sendRequest(CHECK_VECTORS_REQUEST, { file: client.path(name) });
}

it('counts the words in a file of vectors', async () => {
  const client = await Client.start([folderWith(FILES)], { reworded: false });
  expect(await check(client, 'words.vec')).toBe(3);
});

it('refuses a file that holds no vectors, and goes on with the vectors that it has', async () => {
  const client = await Client.start([folderWith(FILES)], { reworded: false, vectors: 'words.vec' });
  await expect(check(client, 'notes.txt')).rejects.toThrow('notes.txt, line 1');
  const similar = await client.connection.sendRequest(SIMILAR_WORDS_REQUEST, { word: 'disk' });
  expect(similar?.[0].word).toBe('drive');
});
