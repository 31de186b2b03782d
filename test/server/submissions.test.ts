import { expect, it } from 'vitest';
import { SUBMISSIONS_REQUEST } from '../../src/protocol/submissions';
import { MemoryClient } from '../support/memory-client';
import { KEYS, NETWORK, P } from '../support/samples';

const FILES = { 'tender.md': P, 'bids/a.md': `${P} ${KEYS}`, 'bids/b.md': `${P} ${NETWORK}` };

async function reportOn(paths: string[], boilerplate: string[] = [], files = {}) {
  const client = await MemoryClient.start({ ...FILES, ...files });
  const uris = (names: string[]) => names.map((name) => client.uri(name));
  return client.connection.sendRequest(SUBMISSIONS_REQUEST, { uris: uris(paths), boilerplate: uris(boilerplate) });
}

it('compares the files that are selected', async () => {
  expect(await reportOn(['bids/a.md', 'bids/b.md'])).toContain('Pair 1: a.md and b.md');
});

it('leaves out the tender that is chosen', async () => {
  expect(await reportOn(['bids'], ['tender.md'])).toContain('No two of the submissions that were read share any text.');
});

it('compares a folder that the project excludes', async () => {
  expect(await reportOn(['bids'], [], { '.duplens.json': '{ "exclude": ["bids"] }' })).toContain('Pair 1');
});

it('says why one submission is not enough', async () => {
  await expect(reportOn(['bids/a.md'])).rejects.toThrow('There is only one submission, a.md,');
});
