import { expect, it } from 'vitest';
import type { Rows } from '../../src/protocol/overview';
import { MemoryClient } from '../support/memory-client';
import { Writer } from '../support/prose';
import { KEYS, NETWORK, P, RESTORE } from '../support/samples';

const PAGE = [KEYS, NETWORK, RESTORE].join('\n\n');

/** A conflict, two documents that are the same, a document with many groups, and a file that cannot be read. */
function startWithGroups(count: number) {
  const writer = new Writer(8);
  const paragraphs = Array.from({ length: count }, () => writer.words().join(' '));
  return MemoryClient.start({
    'a.md': P,
    'b.md': P.replace('30', '60'),
    'c.md': PAGE,
    'd.md': PAGE,
    'e.md': [...paragraphs, ...paragraphs].join('\n\n'),
    'f.md': '\0\0\0\x01',
  });
}

const labelsOf = ({ rows }: Rows) => rows.map(({ label }) => label);

it('lists conflicts, near-copy documents, groups and skipped files, in that order', async () => {
  const client = await startWithGroups(1);
  const { rows } = await client.overview();
  expect(rows.map(({ type, label }) => `${type} ${label}`)).toEqual([
    'group 30 days ≠ 60 days',
    'nearCopies c.md',
    'group ×2',
    'skippedFiles Skipped files',
  ]);
});

it('stops at the limit, and keeps the sections in sight', async () => {
  const client = await startWithGroups(300);
  const { rows, more } = await client.overview({ limit: 200 });
  expect(rows).toHaveLength(201);
  expect(rows.at(-1)?.type).toBe('skippedFiles');
  expect(more).toBe(102);
});

it('lists the copies under a group', async () => {
  const client = await startWithGroups(1);
  const [conflict] = (await client.overview()).rows;
  expect(labelsOf(await client.overview({ parent: conflict.id }))).toEqual(['a.md:1', 'b.md:1']);
});

it('lists by file only the files that have a finding of the chosen kinds', async () => {
  const client = await startWithGroups(1);
  const files = await client.overview({ by: 'file', filters: ['conflict'] });
  expect(labelsOf(files)).toEqual(['100%  a.md', '100%  b.md', 'Skipped files']);
});
