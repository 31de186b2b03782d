import { basename } from 'node:path';
import { expect, it } from 'vitest';
import type { PlainLocation } from '../../src/protocol/locations';
import { COPIES_REQUEST, STEP_REQUEST } from '../../src/protocol/messages';
import { MemoryClient } from '../support/memory-client';
import { KEYS, NETWORK, P } from '../support/samples';

const FILES = { 'a.md': `${P}\n\n${NETWORK}\n\n${KEYS}`, 'b.md': KEYS, 'c.md': P };

const nameOf = ({ uri, range }: PlainLocation) => `${basename(uri)}:${range.start.line + 1}`;

it('lists the finding at the cursor, and then its copies', async () => {
  const client = await MemoryClient.start(FILES);
  const copies = await client.connection.sendRequest(COPIES_REQUEST, client.cursor('a.md', 4));
  expect(copies.map(nameOf)).toEqual(['a.md:5', 'b.md:1']);
});

it.each([
  { direction: 'forwards', expected: ['a.md:5', 'b.md:1', 'c.md:1', 'a.md:1', 'a.md:5'] },
  { direction: 'backwards', expected: ['a.md:1', 'c.md:1', 'b.md:1', 'a.md:5', 'a.md:1'] },
])('steps $direction through all findings, and round again', async ({ direction, expected }) => {
  const client = await MemoryClient.start(FILES);
  const backwards = direction === 'backwards';
  const visited: string[] = [];
  let location: PlainLocation = client.cursor('a.md', 2);
  while (visited.length < expected.length) {
    location = (await client.connection.sendRequest(STEP_REQUEST, { ...location, backwards }))!;
    visited.push(nameOf(location));
  }
  expect(visited).toEqual(expected);
});
