import { describe, expect, it } from 'vitest';
import { ACCEPT_COMMAND } from '../../src/protocol/commands';
import type { Rows } from '../../src/protocol/overview';
import { MemoryClient } from '../support/memory-client';
import type { Files } from '../support/on-disk';
import { Writer } from '../support/prose';
import { KEYS, NETWORK, P, RESTORE, Z } from '../support/samples';

const PAGE = [KEYS, NETWORK, RESTORE].join('\n\n');

function paragraphs(count: number, seed = 8) {
  const writer = new Writer(seed);
  return Array.from({ length: count }, () => writer.words().join(' '));
}

/** A conflict, a section, many groups that are in no section, and a file that cannot be read. */
function startWithGroups(count: number) {
  const texts = paragraphs(count);
  return MemoryClient.start({
    'a.md': P,
    'b.md': P.replace('30', '60'),
    'c.md': PAGE,
    'd.md': PAGE,
    'e.md': [...texts, ...texts.toReversed()].join('\n\n'),
    'f.md': '\0\0\0\x01',
  });
}

async function rowsOf(files: Files) {
  const client = await MemoryClient.start(files);
  return (await client.overview()).rows;
}

const labelsOf = ({ rows }: Rows) => rows.map(({ label }) => label);

it('lists conflicts, then what saves most words, then skipped files', async () => {
  const client = await startWithGroups(1);
  const { rows } = await client.overview();
  expect(rows.map(({ type, mark }) => mark ?? type)).toEqual(['conflict', 'section', 'identical', 'skippedFiles']);
});

it('stops at the limit, and keeps the footer in sight', async () => {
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
  expect(labelsOf(files)).toEqual(['a.md', 'b.md', 'Skipped files']);
});

it('lists files by their duplicated words, and not by their rate', async () => {
  const client = await MemoryClient.start({ 'a.md': KEYS, 'b.md': `${PAGE}\n\n${P}`, 'c.md': PAGE });
  const { rows } = await client.overview({ by: 'file' });
  expect(rows.map(({ label, description }) => [label, description.endsWith('100%')])).toEqual([
    ['b.md', false],
    ['c.md', true],
    ['a.md', true],
  ]);
});

it('gives one row to documents that are nearly the same and share several sections', async () => {
  const texts = paragraphs(8);
  const swapped = [...texts.slice(4), ...texts.slice(0, 4)];
  const client = await MemoryClient.start({ 'a.md': texts.join('\n\n'), 'b.md': swapped.join('\n\n') });
  const { rows } = await client.overview();
  expect(rows).toMatchObject([{ type: 'nearCopies', label: 'a.md' }]);
  expect((await client.overview({ parent: rows[0].id })).rows).toMatchObject([
    { type: 'section' },
    { type: 'section' },
  ]);
});

it('folds sentence frames into one row at the end', async () => {
  const plugins = ['Kafka', 'Redis', 'Syslog', 'Splunk'].map((name) => [`${name}.md`, P.replace('server', name)]);
  const rows = await rowsOf({ ...Object.fromEntries(plugins), 'y.md': KEYS, 'z.md': KEYS });
  expect(rows).toMatchObject([{ label: '×2' }, { label: 'Sentence frames', description: '1' }]);
});

it('lists a row that is seldom worth acting on after a smaller one, with the reason', async () => {
  const generated = `<!-- This file is generated. Do not edit. -->\n\n${PAGE}`;
  expect(await rowsOf({ 'a.md': generated, 'b.md': generated, 'c.md': P, 'd.md': P })).toMatchObject([
    { type: 'group' },
    { type: 'section', description: expect.stringMatching(/^\(on a generated page\) 3 paragraphs/) },
  ]);
});

it('calls a copy of accepted text a further one', async () => {
  const client = await MemoryClient.start({ 'a.md': P, 'b.md': P, 'c.md': KEYS });
  await client.execute(ACCEPT_COMMAND, client.cursor('a.md'));
  await client.open('c.md', P);
  expect(labelsOf(await client.overview())).toEqual(['1 more copy', 'Accepted']);
});

describe('the row of a conflict', () => {
  it('has the words that lead to its values', async () => {
    const [row] = await rowsOf({ 'a.md': P, 'b.md': P.replace('30', '60') });
    expect(row.label).toBe('…that copy for 30 days ≠ 60 days');
  });

  it('has fewer characters before its values in Chinese, where each is wider', async () => {
    const [row] = await rowsOf({ 'a.md': Z, 'b.md': Z.replace('三十', '六十') });
    expect(row.label).toBe('…销，因此请将副本保留 三十天 ≠ 六十天');
  });

  it('has the key of a table row', async () => {
    const table = (value: number) =>
      `${PAGE}\n\n| Name | Default |\n|---|---|\n| timeout | ${value} |\n| port | 80 |\n\n${P}`;
    const [row] = await rowsOf({ 'a.md': table(7), 'b.md': table(6) });
    expect(row.label).toBe('timeout: 7 ≠ 6');
  });

  it('keeps the end of two long values that start alike', async () => {
    const withCommand = (name: string) => `${P} Then run \`/usr/local/share/larchkeep/scripts/${name}\` once.`;
    const [row] = await rowsOf({ 'a.md': withCommand('check.sh'), 'b.md': withCommand('repair.sh') });
    expect(row.label).toMatch(/check\.sh.* ≠ .*repair\.sh/);
  });

  it('keeps the folders in which two paths differ', async () => {
    const [row] = await rowsOf({ 'docs/cloud/ops/up.md': P, 'docs/server/ops/up.md': P.replace('30', '60') });
    expect(row.description).toBe('cloud/…/up.md:1 ≠ server/…/up.md:1');
  });

  it('is folded away if it comes after the fifth', async () => {
    const pairs = paragraphs(8).flatMap((text, i) => [
      [`a${'x'.repeat(i)}.md`, `${text} for 30 days.`],
      [`b${'x'.repeat(i)}.md`, `${text} for 60 days.`],
    ]);
    const client = await MemoryClient.start(Object.fromEntries(pairs));
    const { rows } = await client.overview();
    expect(rows).toHaveLength(6);
    expect(rows[5].label).toBe('3 more groups with a conflict');
    expect((await client.overview({ parent: rows[5].id })).rows).toHaveLength(3);
  });
});

describe('what was set aside', () => {
  const FILES = { 'CHANGELOG.md': P, 'a.md': P, 'b.md': P };

  it('is told first, with the way to change it', async () => {
    expect(await rowsOf(FILES)).toMatchObject([
      { label: expect.stringMatching(/^Set aside 1 file of changelogs.*CHANGELOG\.md$/) },
      { type: 'changeLayout' },
      { label: '×2' },
    ]);
  });

  it('is not mentioned once the layout is turned off', async () => {
    expect(await rowsOf({ ...FILES, '.duplens.json': '{ "layout": false }' })).toMatchObject([{ label: '×3' }]);
  });
});

describe('while the view of a large tree is being listed', () => {
  const GROUP_COUNT = 3000;

  it('answers other requests first', async () => {
    const client = await startWithGroups(GROUP_COUNT);
    const answers = [client.overview().then(() => 'view'), client.hover('a.md').then(() => 'hover')];
    expect(await Promise.race(answers)).toBe('hover');
    await Promise.all(answers);
  });

  it('gives a whole list if the user edits, and lists the edit when it is next asked', async () => {
    const client = await startWithGroups(GROUP_COUNT);
    const before = await client.overview();
    const during = client.overview();
    await client.open('b.md', P);
    await client.hover('b.md');
    expect(await during).toEqual(before);
    const after = await client.overview();
    expect(after.rows.map(({ mark }) => mark)).not.toContain('conflict');
  });
});
