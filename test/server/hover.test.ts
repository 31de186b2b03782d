import { expect, it } from 'vitest';
import { MemoryClient } from '../support/memory-client';
import { P } from '../support/samples';

it('shows the closest copy as text, with no tag or link of its own', async () => {
  const client = await MemoryClient.start({ 'a.md': P, 'b.txt': P.replace('disk', '<script> [x](command:y)') });
  expect(await client.hover('a.md')).toMatch(/^\*\*b\.txt:1\*\*\n\n> Before .*\\<script\\> \\\[x\\\]\\\(command:y/);
});

it('strikes through what a copy leaves out', async () => {
  const client = await MemoryClient.start({ 'a.md': P.replace('another', 'another local'), 'b.md': P });
  expect(await client.hover('a.md')).toContain('~~local~~');
});
