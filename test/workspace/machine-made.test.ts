import { expect, it } from 'vitest';
import { Writer } from '../support/prose';
import { P } from '../support/samples';
import { Project } from './project';

const lines = (count: number, lineOf: (i: number) => string) => Array.from({ length: count }, (_, i) => lineOf(i));
const logLine = (i: number) => `2026-03-01 10:${i % 60} job ${i.toString(16)}0 ${P.replace('30', String(i))}`;

async function skippedOf(name: string, paragraphs: string[]) {
  const workspace = await new Project({ [name]: paragraphs.join('\n\n'), 'other.md': P }).scan();
  return workspace.skipped();
}

it('skips a log by name, with the reason', async () => {
  expect(await skippedOf('server.txt', lines(300, logLine))).toEqual([
    { path: 'server.txt', reason: expect.stringContaining('looks like a log') },
  ]);
});

it.each([
  ['a short log', 'a.txt', lines(100, logLine)],
  ['a page with some hundreds of such lines', 'a.md', lines(300, logLine)],
  ['numbered paragraphs of prose', 'a.txt', lines(300, (i) => `${i} ${new Writer(i + 1).words(30).join(' ')}`)],
  ['lines that are all ids', 'a.txt', lines(300, (i) => lines(20, (word) => `a${i}b${word}`).join(' '))],
  ['one paragraph that is repeated', 'a.txt', lines(300, () => P)],
])('checks %s', async (_, name, paragraphs) => {
  expect(await skippedOf(name, paragraphs)).toEqual([]);
});
