import { expect, it } from 'vitest';
import { MemoryClient } from '../support/memory-client';
import { P, Z } from '../support/samples';

it('shows the closest copy as text, with no tag or link of its own', async () => {
  const client = await MemoryClient.start({ 'a.md': P, 'b.txt': P.replace('disk', '<script> [x](command:y)') });
  expect(await client.hover('a.md')).toMatch(
    /^\[b\.txt:1\]\(\S+\) differs in the bold words:\n\n> Before .*\\<script\\> \\\[x\\\]\\\(command:y/,
  );
});

it('strikes through what a copy leaves out', async () => {
  const client = await MemoryClient.start({ 'a.md': P.replace('another', 'another local'), 'b.md': P });
  expect(await client.hover('a.md')).toContain('~~local~~');
});

it('links to the line of the copy', async () => {
  const client = await MemoryClient.start({ 'a.md': P, 'b.md': `# Upgrade\n\n${P.replace('another', 'a second')}` });
  expect(await client.hover('a.md')).toContain(`[b.md:3](${client.uri('b.md')}#L3)`);
});

it('does not quote a paragraph that is identical to the one under the pointer', async () => {
  const client = await MemoryClient.start({ 'a.md': P, 'b.md': P });
  expect(await client.hover('a.md')).toBeUndefined();
});

it('links to an identical copy that is only hinted at', async () => {
  const client = await MemoryClient.start({ 'a.md': P, 'b.md': P }, { settings: { severity: { identical: 'hint' } } });
  expect(await client.hover('a.md')).toContain(`(${client.uri('b.md')}#L1)`);
});

it('quotes a translation that has another value, without marking all its words', async () => {
  const translated = Z.replace('三十天', ' 60 天');
  const client = await MemoryClient.start({ 'docs/en/a.md': P, 'docs/zh/a.md': translated });
  expect(await client.hover('docs/en/a.md')).toContain(`reads:\n\n> ${translated}`);
});
