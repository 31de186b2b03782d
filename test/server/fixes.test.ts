import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { TEXT_ABILITIES } from '../support/language-client';
import { MemoryClient } from '../support/memory-client';
import { KEYS, P, Z } from '../support/samples';

const P60 = P.replace('30', '60');
const THREE_COPIES = { 'a.md': P60, 'b.md': `# Upgrade\n\n- **${P}**`, 'c.txt': P };
const EXTENSION = { options: { hasCommands: true } };

async function startInA(...args: Parameters<typeof MemoryClient.start>) {
  const client = await MemoryClient.start(...args);
  await client.open('a.md');
  return client;
}

async function titlesAt(client: MemoryClient, name: string) {
  const actions = await client.actions(name);
  return actions.map(({ title }) => title);
}

describe('updating the other copies', () => {
  it('replaces only the words that differ, in one annotated edit', async () => {
    const client = await startInA(THREE_COPIES);
    await client.fix('a.md', 'Update the 2 other copies');
    const start = { line: 2, character: '- **'.length + P.indexOf('30') };
    expect(client.edits).toMatchObject([
      {
        documentChanges: [
          { textDocument: { uri: client.uri('b.md') }, edits: [{ newText: '60', range: { start } }] },
          { textDocument: { uri: client.uri('c.txt') }, edits: [{ newText: '60', annotationId: 'copies' }] },
        ],
        changeAnnotations: { copies: { needsConfirmation: true } },
      },
    ]);
  });

  it('asks for a preview when the other copy is in the same file', async () => {
    const client = await startInA({ 'a.md': `${P60}\n\n${KEYS}\n\n${P}` });
    await client.fix('a.md', 'Update a.md:5');
    expect(client.edits).toMatchObject([{ changeAnnotations: { copies: { needsConfirmation: true } } }]);
  });

  it.each([
    { what: 'a symbol', here: `${P} ✅`, there: `${P} ❌` },
    { what: 'an address', here: `${P} [Help](https://example.com/2)`, there: `${P} [Help](https://example.com/1)` },
  ])('carries $what to an identical copy', async ({ here, there }) => {
    const client = await startInA({ 'a.md': here, 'b.md': there });
    await client.fix('a.md', 'Update b.md:1');
    expect(client.editedText('b.md')).toBe(here);
  });

  it('counts only the copies that change', async () => {
    const client = await startInA({ ...THREE_COPIES, 'd.md': P60, 'e.md': P60.replace('. ', '.\n') });
    expect(await titlesAt(client, 'a.md')).toContain('Update the 2 other copies to match this one');
  });

  it('is not offered for copies that differ only in their wrapping', async () => {
    const client = await startInA({ 'a.md': P, 'b.md': P.replace('. ', '.\n') });
    expect(await titlesAt(client, 'a.md')).not.toContainEqual(expect.stringMatching(/^Update|^Take/));
  });

  it('sends plain changes to a client that declares no more', async () => {
    const capabilities = { workspace: { configuration: true, applyEdit: true }, textDocument: TEXT_ABILITIES };
    const client = await startInA({ 'a.md': P60, 'b.md': P }, { capabilities });
    await client.fix('a.md', 'Update b.md:1');
    expect(client.edits).toEqual([
      { changes: { [client.uri('b.md')]: [{ range: expect.anything(), newText: '60' }] } },
    ]);
  });
});

describe('a copy that cannot be edited', () => {
  const REASON = 'b.md:1 cannot be edited: the file is read-only.';

  async function start(files: Record<string, string>, setup = {}) {
    const client = await startInA(files, setup);
    client.fileSystem.isWritable = (path) => path !== client.path('b.md');
    return client;
  }

  it('is named with its reason, while the others go ahead', async () => {
    const client = await start({ 'a.md': P60, 'b.md': P, 'c.md': P });
    await client.fix('a.md', 'Update c.md:1');
    expect([client.editedText('b.md'), client.editedText('c.md')]).toEqual([P, P60]);
    expect(client.warnings).toEqual([REASON]);
  });

  it('is named in the preview', async () => {
    const client = await start({ 'a.md': P60, 'b.md': P, 'c.md': P }, EXTENSION);
    await client.fix('a.md', 'Update c.md:1');
    expect(client.previews).toMatchObject([{ skipped: [REASON] }]);
  });

  it('disables the fix if it is the only one', async () => {
    const capabilities = {
      workspace: { configuration: true },
      textDocument: { codeAction: { ...TEXT_ABILITIES.codeAction, disabledSupport: true } },
    };
    const client = await start({ 'a.md': P60, 'b.md': P }, { capabilities });
    const [update] = await client.actions('a.md');
    expect(update).toEqual({
      title: 'Update b.md:1 to match this one',
      kind: 'quickfix',
      disabled: { reason: REASON },
    });
  });

  it('has an action that gives the reason in the extension, whose menu hides disabled ones', async () => {
    const client = await start({ 'a.md': P60, 'b.md': P }, EXTENSION);
    await client.fix('a.md', 'Show why b.md:1 cannot be edited');
    expect(client.warnings).toEqual([REASON]);
  });

  it('hides the fix from a client that has no disabled actions', async () => {
    const client = await start({ 'a.md': P60, 'b.md': P });
    expect(await titlesAt(client, 'a.md')).not.toContainEqual(expect.stringMatching(/^Update/));
  });
});

describe('a fix to the paragraph under the cursor', () => {
  it('takes another wording with no preview and no message', async () => {
    const client = await startInA({ 'a.md': P60, 'b.md': P });
    await client.fix('a.md', 'Take the wording of b.md:1');
    const textDocument = { uri: client.uri('a.md'), version: 1 };
    const edits = [{ range: expect.anything(), newText: '30' }];
    expect(client.edits).toEqual([{ documentChanges: [{ textDocument, edits }] }]);
    expect(client.questions).toEqual([]);
  });

  it.each([
    { target: 'b.md:3', link: 'See [Upgrade](b.md#upgrade).' },
    { target: 'c.md:3', link: 'See [Notes](c.md#notes).' },
  ])('links to $target if the user chooses it', async ({ target, link }) => {
    const client = await startInA({ 'a.md': P, 'b.md': `# Upgrade\n\n${P}`, 'c.md': `# Notes\n\n${P}` });
    await client.fix('a.md', `Replace with a link to ${target}`);
    expect(client.editedText('a.md')).toBe(link);
  });
});

describe('an offered fix', () => {
  it('is planned once while nothing changes', async () => {
    const client = await startInA(THREE_COPIES);
    expect(await client.actions('a.md')).toEqual(await client.actions('a.md'));
  });

  it('is planned anew after an edit', async () => {
    const client = await startInA({ 'a.md': P60, 'b.md': P });
    await client.actions('a.md');
    await client.edit('a.md', P.replace('30', '90'));
    await client.fix('a.md', 'Update b.md:1');
    expect(client.editedText('b.md')).toBe(P.replace('30', '90'));
  });

  it('outlasts a change to a file that it does not concern', async () => {
    const client = await startInA({ 'a.md': P60, 'b.md': P, 'c.md': '' });
    const update = await client.offer('a.md', 'Update b.md:1');
    await client.open('c.md', KEYS);
    await update();
    expect(client.editedText('b.md')).toBe(P60);
  });

  it('is refused if its target has changed on disk', async () => {
    const client = await startInA({ 'a.md': P60, 'b.md': P });
    const update = await client.offer('a.md', 'Update b.md:1');
    client.write('b.md', `Intro\n\n${P}`);
    await update();
    expect(client.edits).toEqual([]);
    expect(client.warnings).toEqual([expect.stringMatching(/^b\.md has changed/)]);
  });

  it('is refused if its target has changed in the editor', async () => {
    const client = await startInA({ 'a.md': P60, 'b.md': P });
    const take = await client.offer('a.md', 'Take the wording');
    await client.edit('a.md', P.replace('30', '90'));
    await take();
    expect(client.edits).toEqual([]);
    expect(client.warnings).toEqual([expect.stringMatching(/^a\.md has changed/)]);
  });
});

describe('synced copies that both have an edit', () => {
  async function start(a: string, b: string) {
    const baseline = {
      version: 1,
      groups: [{ id: 'p', keepInSync: true, copies: [{ text: P, paths: ['a.md', 'b.md'] }] }],
    };
    return startInA({ 'a.md': a, 'b.md': b, '.duplens-baseline.json': JSON.stringify(baseline) });
  }

  it('keep both, with no question, if the edits are to different words', async () => {
    const client = await start(P60, `${P} Ask first.`);
    await client.fix('a.md', 'Update b.md:1');
    expect(client.editedText('b.md')).toBe(`${P60} Ask first.`);
  });

  const CHANGED = P60.replace('scheduler', 'agent');
  const OWN = P.replace('30', '45');

  it.each([
    { answer: 'Take the words of a.md:1', result: CHANGED },
    { answer: 'Keep its own words', result: OWN.replace('scheduler', 'agent') },
    { answer: undefined, result: OWN },
  ])('follow the answer $answer where the same words were changed', async ({ answer, result }) => {
    const client = await start(CHANGED, OWN);
    const fixing = client.fix('a.md', 'Update b.md:1');
    await client.answer(
      'The same words were changed to “45” in b.md:1, and to “60” in a.md:1. Which should stand in b.md:1?',
      answer,
    );
    await fixing;
    expect(client.editedText('b.md')).toBe(result);
  });
});

describe('the preview of the extension', () => {
  it('shows each change among the words around it, and cuts the rest', async () => {
    const client = await startInA({ 'a.md': P60, 'b.md': P }, EXTENSION);
    await client.fix('a.md', 'Update b.md:1');
    const parts = [
      { state: 'unchanged', text: expect.stringMatching(/^….* so keep that copy for $/) },
      { state: 'removed', text: '30' },
      { state: 'added', text: '60' },
      { state: 'unchanged', text: ' days.' },
    ];
    const title = 'Update b.md:1 to match this one';
    expect(client.previews).toEqual([{ title, copies: [{ label: 'b.md:1', parts }], skipped: [] }]);
  });

  it('is followed by an edit that needs no second confirmation', async () => {
    const client = await startInA(THREE_COPIES, EXTENSION);
    await client.fix('a.md', 'Update the 2');
    expect(client.edits).toEqual([{ documentChanges: [expect.anything(), expect.anything()] }]);
  });

  it('leaves out a copy that is unticked', async () => {
    const client = await startInA(THREE_COPIES, EXTENSION);
    client.chooseInPreview = () => [1];
    await client.fix('a.md', 'Update the 2');
    expect([client.editedText('b.md'), client.editedText('c.txt')]).toEqual([THREE_COPIES['b.md'], P60]);
  });

  it('edits nothing if it is cancelled', async () => {
    const client = await startInA(THREE_COPIES, EXTENSION);
    client.chooseInPreview = () => [];
    await client.fix('a.md', 'Update the 2');
    expect(client.edits).toEqual([]);
  });

  it('edits nothing if a copy changes while it is open', async () => {
    const client = await startInA(THREE_COPIES, EXTENSION);
    client.chooseInPreview = () => {
      client.write('c.txt', `Intro\n\n${P}`);
      return [0, 1];
    };
    await client.fix('a.md', 'Update the 2');
    expect(client.edits).toEqual([]);
    expect(client.warnings).toEqual([expect.stringMatching(/^c\.txt has changed/)]);
  });
});

describe('the Undo button', () => {
  const EDITED = P.replace('30', '365').replace('scheduler', 'agent');
  const MESSAGE = 'Made 4 changes in b.md:3, c.txt:1.';

  async function update() {
    const client = await startInA({ ...THREE_COPIES, 'a.md': EDITED });
    await client.fix('a.md', 'Update the 2');
    for (const name of ['b.md', 'c.txt']) await client.open(name, client.editedText(name));
    return client;
  }

  it('comes with the words that changed, if all copies got the same', async () => {
    const client = await startInA(THREE_COPIES);
    await client.fix('a.md', 'Update the 2');
    await expect.poll(() => client.questions).toMatchObject([{ message: 'Changed “30” to “60” in b.md:3, c.txt:1.' }]);
  });

  it('puts every file back in one edit', async () => {
    const client = await update();
    await client.answer(MESSAGE, 'Undo in All 2 Files');
    await expect.poll(() => client.edits).toHaveLength(2);
    expect([client.editedText('b.md'), client.editedText('c.txt')]).toEqual([THREE_COPIES['b.md'], P]);
  });

  it('passes over a file that is back as it was', async () => {
    const client = await update();
    await client.edit('b.md', THREE_COPIES['b.md']);
    await client.answer(MESSAGE, 'Undo in All 2 Files');
    const documentChanges = [{ textDocument: { uri: client.uri('c.txt') } }];
    await expect.poll(() => client.edits.at(1)).toMatchObject({ documentChanges });
  });

  it('undoes nothing if a file has been edited since', async () => {
    const client = await update();
    await client.edit('c.txt', `Intro\n\n${EDITED}`);
    await client.answer(MESSAGE, 'Undo in All 2 Files');
    await expect.poll(() => client.warnings).toEqual(['c.txt has changed since the fix, so nothing was undone.']);
    expect(client.edits).toHaveLength(1);
  });
});

it('says to open a closed GBK file before it is updated', async () => {
  const client = await startInA({ 'a.md': Z.replace('三十', '六十'), 'b.md': iconv.encode(Z, 'gbk'), 'c.md': Z });
  await client.fix('a.md', 'Update c.md:1');
  await expect
    .poll(() => client.warnings)
    .toEqual(['b.md:1 cannot be edited: open the file first, in its encoding, GB18030.']);
});

describe('a GBK file that the editor has read as UTF-8', () => {
  const BYTES = iconv.encode(Z, 'gbk');
  const Z60 = Z.replace('三十', '六十');

  async function start() {
    const client = await startInA({ 'a.md': Z60, 'b.md': BYTES });
    await client.open('b.md', BYTES.toString());
    return client;
  }

  it('keeps its findings', async () => {
    const client = await start();
    await client.expectMessages('b.md', [expect.stringContaining('六十天')]);
  });

  it('is offered no edit, from either side', async () => {
    const client = await start();
    expect(await titlesAt(client, 'a.md')).not.toContainEqual(expect.stringMatching(/^Update/));
    expect(await titlesAt(client, 'b.md')).not.toContainEqual(expect.stringMatching(/^Take|^Replace/));
  });

  it('gets one notice, which names the encoding', async () => {
    const client = await start();
    await client.actions('b.md');
    await client.edit('b.md', `${BYTES.toString()}!`);
    await client.actions('b.md');
    expect(client.warnings).toEqual([expect.stringMatching(/^Reopen b\.md with the encoding GB18030/)]);
  });

  it('is edited once it has been reopened in its encoding', async () => {
    const client = await start();
    await client.actions('b.md');
    await client.edit('b.md', Z);
    await client.fix('a.md', 'Update b.md:1');
    expect(client.edits).toMatchObject([{ documentChanges: [{ textDocument: { uri: client.uri('b.md') } }] }]);
  });

  it('is not mistaken for a well-read one with a stray replacement character', async () => {
    const client = await startInA({ 'a.md': Z60, 'b.md': BYTES });
    await client.open('b.md', `${Z}\n\n\ufffd`);
    await client.actions('b.md');
    expect(client.warnings).toEqual([]);
  });
});
