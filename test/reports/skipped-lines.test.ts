import { expect, it } from 'vitest';
import { skippedLines } from '../../src/documents/skipped-lines';
import { MemoryClient } from '../support/memory-client';
import { P } from '../support/samples';
import { Project } from '../workspace/project';

async function skippedIn(files: Record<string, string>) {
  const workspace = await new Project({ 'a.md': P, ...files }).scan();
  return workspace.skipped();
}

it('gives many files of one kind one line, with their number and what to do', async () => {
  const names = Array.from({ length: 1200 }, (_, i) => `po/${1000 + i}.${i % 2 === 0 ? 'po' : 'PO'}`);
  const skipped = await skippedIn(Object.fromEntries(names.map((name) => [name, P])));
  expect(skippedLines(skipped).map(({ paths, text }) => ({ paths, text }))).toEqual([
    {
      paths: names,
      text:
        '1,200 .po files, such as po/1000.po: not a format that DupLens reads; to check it as plain text, ' +
        'add ".po": "text" to "formats". To leave them out, add "*.po" to "exclude".',
    },
  ]);
});

it('keeps kinds apart that have the same advice', async () => {
  const skipped = await skippedIn({ 'b.doc': P, 'c.rtf': P, 'd.doc': P });
  expect(skippedLines(skipped).map(({ paths }) => paths)).toEqual([['b.doc', 'd.doc'], ['c.rtf']]);
});

it('names each file that has a fault of its own', () => {
  const skipped = ['a.pdf', 'b.pdf'].map((path) => ({ path, reason: 'no text layer' }));
  expect(skippedLines(skipped).map(({ text }) => text)).toEqual(['a.pdf: no text layer', 'b.pdf: no text layer']);
});

it.each('org po srt doc rtf wps caj xlsx textile wiki pod ppt'.split(' '))('lists a .%s file', async (ending) => {
  expect(await skippedIn({ [`b.${ending}`]: P })).toMatchObject([{ path: `b.${ending}` }]);
});

it('lists no source code, data or picture', async () => {
  expect(await skippedIn({ 'b.ts': P, 'b.json': P, 'b.csv': P, 'b.png': P, 'tls.key': P, org: P })).toEqual([]);
});

it.each([
  ['read', '{ "formats": { ".org": "text" } }'],
  ['left out', '{ "exclude": ["*.org"] }'],
])('does not list a kind that the config has %s, as the line advises', async (_, config) => {
  expect(await skippedIn({ 'b.org': P, '.duplens.json': config })).toEqual([]);
});

it('gives a kind one row in the view of the editor, and counts its files', async () => {
  const client = await MemoryClient.start({ 'a.md': P, 'b.md': P, 'c.doc': P, 'de.po': P, 'fr.po': P });
  const footer = (await client.overview()).rows.at(-1);
  const { rows } = await client.overview({ parent: footer?.id });
  expect([footer?.description, ...rows.map(({ label }) => label)]).toEqual(['3', 'c.doc', '2 .po files']);
});
