import { expect, it } from 'vitest';
import { CodeActionTriggerKind } from 'vscode-languageserver';
import { EXTRACT_COMMAND } from '../../src/protocol/commands';
import { prose } from '../sites/samples';
import { TEXT_ABILITIES } from '../support/language-client';
import { MemoryClient } from '../support/memory-client';
import type { Files } from '../support/on-disk';

const T = 'Keep the spare keys in a safe place that two people know of, and change them every spring without fail.';
const SNIPPET = '_snippets/keep-the-spare-keys.rst.txt';
const INCLUDE = `.. include:: /${SNIPPET}`;
const SITE = { 'conf.py': '', 'a.rst': T, 'b.rst': T };
const TITLE = `Extract this paragraph to a shared snippet, ${SNIPPET}`;
const OUTCOME = `The text is in ${SNIPPET}, and is included in a.rst:1, b.rst:1.`;

async function start(files: Files, resourceOperations: ('create' | 'delete')[] = ['create', 'delete']) {
  const workspaceEdit = { documentChanges: true, resourceOperations };
  const capabilities = {
    workspace: { configuration: true, workspaceFolders: true, applyEdit: true, workspaceEdit },
    textDocument: TEXT_ABILITIES,
  };
  const client = await MemoryClient.start(files, { capabilities, options: { hasCommands: true } });
  await client.open('a.rst');
  return client;
}

async function refactoringsIn(client: MemoryClient) {
  const actions = await client.actions('a.rst');
  return actions.filter(({ kind }) => kind === 'refactor.extract').map(({ title }) => title);
}

const changesOf = (client: MemoryClient) => client.edits.flatMap(({ documentChanges }) => documentChanges);
const editOf = (uri: string, newText: string) => ({ textDocument: { uri }, edits: [{ newText }] });

const runOnRow = (client: MemoryClient) => client.execute(EXTRACT_COMMAND, client.cursor('a.rst'), 'paragraph');

it('creates the snippet and puts in the includes, in one edit', async () => {
  const client = await start(SITE);
  await client.fix('a.rst', TITLE);
  expect(client.edits).toHaveLength(1);
  expect(changesOf(client)).toMatchObject([
    { kind: 'create', uri: client.uri(SNIPPET) },
    editOf(client.uri(SNIPPET), `${T}\n`),
    editOf(client.uri('a.rst'), INCLUDE),
    editOf(client.uri('b.rst'), INCLUDE),
  ]);
});

it('previews the new file, the copies, and why one stays', async () => {
  const client = await start({ ...SITE, 'c.rst': `${T}::\n\n  code` });
  await client.fix('a.rst', TITLE);
  expect(client.previews).toMatchObject([
    {
      newFile: { label: SNIPPET, text: `${T}\n` },
      copies: [{ label: 'a.rst:1' }, { label: 'b.rst:1' }],
      skipped: ['c.rst:1 stays as it is: it cannot be parted from the text next to it.'],
    },
  ]);
});

it('creates nothing if the preview is cancelled', async () => {
  const client = await start(SITE);
  client.chooseInPreview = () => [];
  await client.fix('a.rst', TITLE);
  expect(client.edits).toEqual([]);
});

it.each(['b.rst', SNIPPET])('edits nothing if %s is written while the preview is open', async (name) => {
  const client = await start(SITE);
  client.chooseInPreview = () => {
    client.write(name, 'Something else.');
    return [0, 1];
  };
  await client.fix('a.rst', TITLE);
  expect(client.edits).toEqual([]);
  expect(client.warnings).toEqual([`${name} has changed since this fix was offered, so nothing was edited.`]);
});

it('offers the section before the paragraph', async () => {
  const section = `${T}\n\n${prose(1)}\n\n${prose(2)}`;
  const client = await start({ ...SITE, 'a.rst': section, 'b.rst': section });
  expect(await refactoringsIn(client)).toEqual([TITLE.replace('paragraph', 'section'), TITLE]);
});

it.each([
  ['with no site', { 'a.rst': T, 'b.rst': T }],
  ['on a copy that must stay', { ...SITE, 'a.rst': `${T}::\n\n  code`, 'c.rst': T }],
])('is not offered %s', async (_, files) => {
  expect(await refactoringsIn(await start(files))).toEqual([]);
});

it('is not offered to an editor that cannot create files', async () => {
  expect(await refactoringsIn(await start(SITE, []))).toEqual([]);
});

it('is not worked out at each move of the cursor', async () => {
  const client = await start(SITE);
  const { uri, range } = client.cursor('a.rst');
  const context = { diagnostics: [], triggerKind: CodeActionTriggerKind.Automatic };
  const actions = await client.connection.sendRequest('textDocument/codeAction', {
    textDocument: { uri },
    range,
    context,
  });
  expect(actions).not.toContainEqual(expect.objectContaining({ title: TITLE }));
});

it('says why nothing can move when it is run on a row', async () => {
  const client = await start({ 'a.rst': T, 'b.rst': T });
  await runOnRow(client);
  expect(client.warnings).toEqual([expect.stringMatching(/^No two copies .* a\.rst:1 .* no way to include a file/)]);
});

it.each([
  ['deletes the snippet', `${T}\n`, 1],
  ['keeps a snippet that was edited since', `${T} More.\n`, 0],
])('restores the copies on Undo, and %s', async (_, snippetText, deletions) => {
  const client = await start(SITE);
  await runOnRow(client);
  client.write(SNIPPET, snippetText);
  client.write('b.rst', INCLUDE);
  await client.edit('a.rst', INCLUDE);
  await client.answer(OUTCOME, 'Undo in All 2 Files');
  await expect.poll(() => client.edits).toHaveLength(2);
  expect(client.edits[1].documentChanges).toMatchObject([
    editOf(client.uri('a.rst'), T),
    editOf(client.uri('b.rst'), T),
    ...Array(deletions).fill({ kind: 'delete', uri: client.uri(SNIPPET) }),
  ]);
});
