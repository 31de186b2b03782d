import { describe, expect, it } from 'vitest';
import { ACCEPT_COMMAND, EXTRACT_COMMAND } from '../../src/protocol/commands';
import { MemoryClient } from '../support/memory-client';
import type { Files } from '../support/on-disk';
import { KEYS, NETWORK, P, RESTORE } from '../support/samples';

const page = (...blocks: string[]) => blocks.join('\n\n');
const SECTION = page('## Setup', KEYS, '```sh\nmake keys\n```', NETWORK, RESTORE);
const FILES = { 'a.md': SECTION, 'b.md': page('# Other', SECTION) };

async function start(files: Files) {
  const client = await MemoryClient.start(files);
  await client.open('a.md');
  return client;
}

async function sectionRow(client: MemoryClient) {
  const { rows } = await client.overview();
  return rows.find(({ type }) => type === 'section')!;
}

describe('in the view, a section', () => {
  it('is one row, which says what stands where', async () => {
    const { rows } = await (await start(FILES)).overview();
    expect(rows).toMatchObject([
      { label: '×2 Setup', description: '3 paragraphs and 1 code block of a.md also stand in b.md' },
    ]);
  });

  it('that stands twice in one file names that file once', async () => {
    const row = await sectionRow(await start({ 'a.md': page(SECTION, P, SECTION) }));
    expect(row.description).toMatch(/3 paragraphs and 1 code block repeated in a\.md$/);
  });

  it('has its places under it', async () => {
    const client = await start(FILES);
    const { rows } = await client.overview({ parent: (await sectionRow(client)).id });
    expect(rows.map(({ label }) => label)).toEqual(['a.md:1', 'b.md:3']);
  });

  it('is moved to a snippet whole', async () => {
    const capabilities = {
      workspace: { applyEdit: true, workspaceEdit: { documentChanges: true, resourceOperations: ['create' as const] } },
    };
    const site = {
      'mkdocs.yml': 'markdown_extensions: [pymdownx.snippets]',
      'docs/a.md': SECTION,
      'docs/b.md': SECTION,
    };
    const client = await MemoryClient.start(site, { capabilities });
    await client.execute(EXTRACT_COMMAND, ...(await sectionRow(client)).extraction!);
    const [creation, snippet] = client.edits[0].documentChanges!;
    expect(creation).toMatchObject({ kind: 'create' });
    expect(snippet).toMatchObject({ edits: [{ newText: `${SECTION}\n` }] });
  });

  it('is accepted whole', async () => {
    const client = await start(FILES);
    await client.execute(ACCEPT_COMMAND, (await sectionRow(client)).location);
    await client.expectMessages('a.md', []);
  });

  it('is accepted without a conflict that stands in it', async () => {
    const client = await start({ 'a.md': page(SECTION, P), 'b.md': page(SECTION, P.replace('30', '60')) });
    await client.execute(ACCEPT_COMMAND, (await sectionRow(client)).location);
    await client.expectMessages('a.md', [expect.stringMatching(/says 30 days here/)]);
  });

  it('is not accepted from a row that is out of date', async () => {
    const client = await start({ ...FILES, 'c.md': P });
    const { location } = await sectionRow(client);
    await client.edit('a.md', page(P, KEYS));
    await client.execute(ACCEPT_COMMAND, location);
    expect(client.warnings).toEqual(['The list has changed. Try again.']);
  });
});

describe('in the text, a paragraph', () => {
  it('says which part of a section it is', async () => {
    const client = await start({
      'a.md': page(KEYS, NETWORK, P),
      'b.md': page(KEYS, NETWORK, P.replace('another', 'a second')),
    });
    await client.expectMessages('a.md', [
      'Part 1 of 3 of a section that also stands in b.md:1',
      'Part 2 of 3 of a section that also stands in b.md:1',
      'Part 3 of 3 of a section that also stands in b.md:1 · 95% the same',
    ]);
  });

  it('leads to its copy in that section, before any other', async () => {
    const client = await start({ 'a.md': SECTION, 'b.md': NETWORK, 'c.md': SECTION });
    const diagnostics = await client.expectMessages('a.md', Array(3).fill(expect.stringContaining('stands in c.md')));
    expect(diagnostics[1].relatedInformation?.map(({ location }) => location.uri)).toEqual([
      client.uri('c.md'),
      client.uri('b.md'),
    ]);
  });

  it('is in no section if the copies are in another order', async () => {
    const client = await start({ 'a.md': page(KEYS, NETWORK, P), 'b.md': page(P, NETWORK, KEYS) });
    await client.expectMessages('a.md', ['Identical to b.md:5', 'Identical to b.md:3', 'Identical to b.md:1']);
  });

  it('is in no section if it is only repeated', async () => {
    const client = await start({ 'a.md': page(P, P, P, P) });
    await client.expectMessages('a.md', Array(4).fill(expect.stringMatching(/^Identical to/)));
  });
});
