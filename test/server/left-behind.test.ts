import { describe, expect, it } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { BASELINE_FILE } from '../../src/config/config';
import { ACCEPT_COMMAND, ACCEPT_DIFFERENCE_COMMAND, RESTORE_COMMAND } from '../../src/protocol/commands';
import { pageWith } from '../support/counterparts';
import { MemoryClient } from '../support/memory-client';
import type { Files } from '../support/on-disk';
import { KEYS, P, Z } from '../support/samples';

const SIXTY_DAYS = P.replace('30', '60');
const ONE_OLD = '1 other copy still has the old text';
const TWO_OLD = '2 other copies still have the old text';
const STILL_30 = 'a.md:1 was changed; this copy still says “30”';

/** Opens every file, and then gives `a.md` a new text. */
async function afterEdit(files: Files, text: string) {
  const client = await MemoryClient.start(files);
  for (const name of Object.keys(files)) await client.open(name);
  await client.expectMessages('a.md', expect.any(Array));
  await client.edit('a.md', text);
  return client;
}

async function underlinedIn(client: MemoryClient, name: string, message: unknown = expect.any(String)) {
  const [{ range }] = await client.expectMessages(name, [message]);
  return TextDocument.create('', '', 0, client.read(name)).getText(range);
}

describe('an edit to one of three copies', () => {
  const start = () => afterEdit({ 'a.md': P, 'b.md': P, 'c.md': P }, SIXTY_DAYS);

  it('has one warning, which points at the old copies', async () => {
    const client = await start();
    const [{ relatedInformation }] = await client.expectMessages('a.md', [TWO_OLD]);
    expect(relatedInformation?.map(({ location, message }) => [location.uri, message])).toEqual([
      [client.uri('b.md'), 'This copy still has the old text'],
      [client.uri('c.md'), 'This copy still has the old text'],
    ]);
  });

  it('underlines the outdated words of an old copy', async () => {
    expect(await underlinedIn(await start(), 'b.md', STILL_30)).toBe('30');
  });

  it('offers its actions on either side, away from the underline too', async () => {
    const client = await start();
    const either = ['This difference is meant', 'Ignore this paragraph', 'Ignore this file'];
    const titlesIn = async (name: string) => (await client.actions(name)).map(({ title }) => title);
    expect(await titlesIn('a.md')).toEqual(['Update the 2 other copies to match this one', ...either]);
    expect(await titlesIn('b.md')).toEqual(['Take the wording of a.md:1', ...either]);
  });

  it('is shown in a hover away from the underline', async () => {
    const client = await start();
    expect(await client.hover('b.md')).toContain('**60**');
  });

  it('is carried over from the edited side', async () => {
    const client = await start();
    await client.fix('a.md', 'Update the 2 other copies');
    expect([client.editedText('b.md'), client.editedText('c.md')]).toEqual([SIXTY_DAYS, SIXTY_DAYS]);
  });

  it('is carried over from an old copy, which leaves one', async () => {
    const client = await start();
    await client.fix('b.md', 'Take the wording');
    await client.edit('b.md', client.editedText('b.md'));
    await client.expectMessages('a.md', [ONE_OLD]);
  });

  it('is neither a warning nor a conflict once it is said to be meant', async () => {
    const client = await start();
    await client.fix('a.md', 'This difference is meant');
    await client.expectMessages('a.md', []);
    await client.expectMessages('b.md', []);
    expect(JSON.parse(client.read(BASELINE_FILE)).meantDifferences).toEqual([
      { text: P, keptIn: 'b.md', changedIn: 'a.md' },
      { text: P, keptIn: 'c.md', changedIn: 'a.md' },
    ]);
  });

  it('is counted by its old copies, and not as a conflict too', async () => {
    const client = await start();
    await client.expectStatus({ leftBehind: 2, outOfSync: 0, conflicts: 0 });
  });

  it('is listed once in the view, with what each old copy lacks', async () => {
    const client = await start();
    const { rows } = await client.overview();
    expect(rows).toMatchObject([{ type: 'commit', label: 'Your edits' }]);
    expect((await client.overview({ parent: rows[0].id })).rows).toMatchObject([
      { label: 'b.md:1', description: '30 → 60' },
      { label: 'c.md:1', description: '30 → 60' },
    ]);
  });

  it('is accepted for one copy from its row', async () => {
    const client = await start();
    const [edits] = (await client.overview()).rows;
    const [row] = (await client.overview({ parent: edits.id })).rows;
    await client.execute(ACCEPT_DIFFERENCE_COMMAND, row.location);
    await client.expectMessages('b.md', []);
    await client.expectMessages('c.md', [STILL_30]);
  });

  it('is listed under Accepted once it is meant, and is restored from there', async () => {
    const client = await start();
    await client.fix('b.md', 'This difference is meant');
    await client.expectMessages('b.md', []);
    const accepted = (await client.overview()).rows.find(({ type }) => type === 'acceptedGroups');
    const { rows } = await client.overview({ parent: accepted?.id });
    const meant = rows.find(({ label }) => label === 'Meant to differ');
    await client.execute(RESTORE_COMMAND, ...meant!.accepted!);
    await client.expectMessages('b.md', [STILL_30]);
  });

  it('is still known after its file is saved and closed', async () => {
    const client = await start();
    await client.expectMessages('a.md', [TWO_OLD]);
    client.write('a.md', SIXTY_DAYS);
    await client.close('a.md');
    await client.expectMessages('a.md', []);
    await client.expectMessages('b.md', [STILL_30]);
  });

  it('is forgotten when it is undone', async () => {
    const client = await start();
    await client.expectMessages('a.md', [TWO_OLD]);
    await client.edit('a.md', P);
    await client.expectMessages('a.md', ['Identical to b.md:1, and 1 more']);
  });
});

it('keeps its warning through each keystroke, even one that spells the name of the page', async () => {
  const client = await MemoryClient.start({ 'linux.md': P, 'b.md': P, 'c.md': P });
  await client.open('linux.md');
  await client.expectMessages('linux.md', ['Identical to b.md:1, and 1 more']);
  const typed = ' with Linuxbrew. Check it';
  for (let length = 2; length <= typed.length; length++) {
    await client.edit('linux.md', P.replace('another disk', `another disk${typed.slice(0, length)}`));
    // The answer comes after any diagnostics of this keystroke.
    await client.actions('linux.md');
    expect(client.diagnostics.get(client.uri('linux.md'))?.map(({ message }) => message)).toEqual([TWO_OLD]);
  }
});

it('sees an edit that comes straight after the opening', async () => {
  const client = await MemoryClient.start({ 'a.md': P, 'b.md': P });
  await Promise.all([client.open('a.md'), client.edit('a.md', SIXTY_DAYS)]);
  await client.expectMessages('a.md', [ONE_OLD]);
});

it('does not take the undoing of a saved edit for a new one, in a file that was closed between', async () => {
  const client = await afterEdit({ 'a.md': P, 'b.md': SIXTY_DAYS }, SIXTY_DAYS);
  client.write('a.md', SIXTY_DAYS);
  await client.close('a.md');
  await client.expectMessages('a.md', []);
  await client.open('a.md');
  await client.expectMessages('a.md', ['Identical to b.md:1']);
  await client.edit('a.md', P);
  await client.expectMessages('a.md', ['This copy says 30 days here, 60 days in b.md:1']);
});

it('does not take a paragraph that was just pasted for an old copy', async () => {
  const client = await afterEdit({ 'a.md': KEYS, 'b.md': P }, `${KEYS}\n\n${P}`);
  await client.expectMessages('a.md', ['Identical to b.md:1']);
  await client.edit('a.md', `${KEYS}\n\n${SIXTY_DAYS}`);
  await client.expectMessages('a.md', ['This copy says 60 days here, 30 days in b.md:1']);
});

it('underlines the word before those that a copy lacks', async () => {
  const client = await afterEdit({ 'a.md': P, 'b.md': P }, P.replace('the scheduler', 'the nightly scheduler'));
  expect(await underlinedIn(client, 'b.md', 'a.md:1 was changed; this copy lacks “nightly”')).toBe('the');
});

it('underlines only the outdated characters in Chinese', async () => {
  const client = await afterEdit({ 'a.md': Z, 'b.md': Z }, Z.replace('磁盘', '硬盘'));
  expect(await underlinedIn(client, 'b.md', expect.stringContaining('was changed'))).toBe('磁');
});

it('shows a changed address in the hover, as text', async () => {
  const linked = (page: string) => P.replace('data folder', `[data folder](${page})`);
  const client = await afterEdit({ 'a.md': linked('old.md'), 'b.md': linked('old.md') }, linked('storage.md'));
  expect(await client.hover('b.md')).toMatch(/\\\[data folder\\\]\\\(.*storage/);
});

describe('a conflict', () => {
  async function start(files: Files) {
    const client = await MemoryClient.start(files);
    await client.open('a.md');
    return client;
  }
  const SHORT_LINES = {
    'a.md': pageWith('- Keep lines under 100 characters.'),
    'b.md': pageWith('- Keep lines under 120 characters.'),
  };

  it('underlines the words that differ', async () => {
    expect(await underlinedIn(await start({ 'a.md': P, 'b.md': SIXTY_DAYS }), 'a.md')).toBe('30 days');
  });

  it('names both sides in its row', async () => {
    const client = await start(SHORT_LINES);
    const [row] = (await client.overview()).rows;
    expect(row).toMatchObject({ label: 'Keep lines under 100 ≠ 120', description: 'a.md:7 ≠ b.md:7' });
    expect(row.tooltip).toMatch(/under 100 characters.*under 120 characters/s);
  });

  it('between short lines is accepted by its quick fix', async () => {
    const client = await start(SHORT_LINES);
    await client.expectStatus({ conflicts: 1 });
    await client.fix('a.md', 'Accept these copies', 6);
    await client.expectStatus({ conflicts: 0 });
  });

  it('between short lines is accepted from its row', async () => {
    const client = await start(SHORT_LINES);
    await client.expectStatus({ conflicts: 1 });
    const [row] = (await client.overview()).rows;
    await client.execute(ACCEPT_COMMAND, row.location);
    await client.expectStatus({ conflicts: 0 });
  });
});
