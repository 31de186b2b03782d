import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import type { CodeAction, Hover, WorkspaceEdit } from 'vscode-languageserver';
import { ACCEPT_COMMAND, RESTORE_COMMAND, STEP_REQUEST } from '../../src/protocol/messages';
import { OVERVIEW_REQUEST, type Rows } from '../../src/protocol/overview';
import { COMPARE_REQUEST } from '../../src/protocol/panel';
import { Client } from '../support/client';
import { duplens, type Files, folderWith, write } from '../support/on-disk';
import { Writer } from '../support/prose';
import { KEYS, NETWORK, P, RESTORE } from '../support/samples';

const P60 = P.replace('30', '60');

/** A server with `a.md` open, which records the edits and the warnings that it sends. */
async function start(files: Files, settings = {}) {
  const folder = folderWith(files);
  const capabilities = {
    workspace: {
      configuration: true,
      applyEdit: true,
      workspaceEdit: { documentChanges: true, changeAnnotationSupport: {} },
    },
  };
  const client = await Client.start([folder], { reworded: false, ...settings }, { capabilities });
  const [edits, warnings] = [[] as WorkspaceEdit[], [] as string[]];
  client.connection.onRequest('workspace/applyEdit', ({ edit }) => ({ applied: edits.push(edit) > 0 }));
  client.connection.onNotification('window/showMessage', ({ message }) => void warnings.push(message));
  await client.open('a.md');
  await client.expectStatus({ files: expect.toSatisfy((count) => count > 0) });
  const at = (line: number) => ({
    textDocument: { uri: client.uri('a.md') },
    position: { line, character: 3 },
    range: { start: { line, character: 3 }, end: { line, character: 3 } },
  });
  const offer = async (title: string, line = 0) => {
    const actions = await client.connection.sendRequest<CodeAction[]>('textDocument/codeAction', {
      ...at(line),
      context: { diagnostics: [] },
    });
    const { command } = actions.find((action) => action.title.startsWith(title))!;
    return () => client.connection.sendRequest('workspace/executeCommand', command);
  };
  const rows = (params = {}) =>
    client.connection.sendRequest<Rows>(OVERVIEW_REQUEST, {
      by: 'group',
      filters: ['conflict', 'identical', 'edited'],
      limit: 200,
      ...params,
    });
  return {
    folder,
    client,
    edits,
    warnings,
    at,
    offer,
    rows,
    run: async (title: string, line = 0) => (await offer(title, line))(),
  };
}

it('warns of a conflict and quotes both sides, at the severity that is set', async () => {
  const { client } = await start(
    { 'a.md': `${P}\n\n${KEYS}`, 'backup.md': `${KEYS}\n\n${P60}` },
    { severity: { identical: 'error' } },
  );
  const diagnostics = await client.expectMessages('a.md', [
    'This copy says 30 days here, 60 days in backup.md:3',
    'Identical to backup.md:1',
  ]);
  expect(diagnostics.map(({ severity, code }) => [severity, code])).toEqual([
    [2, 'conflict'],
    [1, 'identical'],
  ]);
});

it('shows the closest copy in a hover, as text', async () => {
  const { client, at } = await start({ 'a.md': P, 'b.txt': P.replace('disk', '<script> [x](command:y)') });
  const { contents } = await client.connection.sendRequest<Hover>('textDocument/hover', at(0));
  expect((contents as { value: string }).value).toMatch(
    /^\*\*b\.txt:1\*\*\n\n> Before .*\\<script\\> \\\[x\\\]\\\(command:y/,
  );
});

it('updates the other copies in one previewed edit, and edits this one directly', async () => {
  const { client, edits, run } = await start({ 'a.md': P60, 'b.md': `# Upgrade\n\n- **${P}**`, 'c.txt': P });
  await run('Update the 2 other copies');
  expect(edits[0]).toMatchObject({
    documentChanges: [
      {
        textDocument: { uri: client.uri('b.md') },
        edits: [{ newText: `**${P60}**`, range: { start: { line: 2, character: 2 } } }],
      },
      { textDocument: { uri: client.uri('c.txt') }, edits: [{ newText: P60 }] },
    ],
    changeAnnotations: { copies: { needsConfirmation: true } },
  });
  await run('Take the wording');
  await run('Replace with a link');
  expect(edits.slice(1)).toEqual(
    [P, 'See [Upgrade](b.md#upgrade).'].map((newText) => ({
      documentChanges: [
        { textDocument: { uri: client.uri('a.md'), version: 1 }, edits: [{ range: expect.anything(), newText }] },
      ],
    })),
  );
});

it('refuses a fix whose target has changed, in the editor or on disk', async () => {
  const { folder, client, edits, warnings, offer } = await start({ 'a.md': P60, 'b.md': P });
  const [update, take] = [await offer('Update b.md:1'), await offer('Take the wording')];
  write(folder, { 'b.md': `Intro\n\n${P}` });
  await update();
  write(folder, { 'b.md': P });
  await client.edit('a.md', P.replace('30', '90'));
  await take();
  expect([edits, warnings]).toEqual([
    [],
    [expect.stringMatching(/^b\.md has changed/), expect.stringMatching(/^a\.md has changed/)],
  ]);
});

it('accepts three tabs with one action, lists them, and restores them', async () => {
  const { folder, client, run, rows } = await start({
    'a.md': ['Linux', 'macOS', 'Windows'].map((system) => P.replace('server', system)).join('\n\n'),
  });
  await run('Accept these copies', 2);
  await client.expectMessages('a.md', []);
  expect(duplens(folder, 'scan').status).toBe(0);
  const [section] = (await rows()).rows;
  const [entry] = (await rows({ parent: section.id })).rows;
  expect([section.label, entry.label]).toEqual(['Accepted', '×3']);
  await client.connection.sendRequest('workspace/executeCommand', {
    command: RESTORE_COMMAND,
    arguments: entry.accepted,
  });
  await client.expectStatus({ duplicated: 3 });
});

it('warns as soon as one of the copies that are kept in sync is edited, and offers to update the rest', async () => {
  const { client, edits, run } = await start({ 'a.md': P, 'b.md': P });
  await client.open('b.md');
  await run('Accept these copies, and keep');
  await client.expectMessages('a.md', []);
  const edited = P.replace('another disk', 'a disk in another building');
  await client.edit('a.md', edited);
  await client.expectMessages('a.md', ['Out of sync: this edit is missing from b.md:1']);
  await client.expectMessages('b.md', ['Out of sync: this copy lacks the edit in a.md:1']);
  await run('Update b.md:1');
  expect(edits[0].documentChanges).toMatchObject([{ edits: [{ newText: edited }] }]);
  await client.edit('b.md', edited);
  await client.expectMessages('a.md', []);
});

it('carries only the edit to variants that are kept in sync, and measures the next edit from there', async () => {
  const on = (system: string, days: string) => P.replace('server', `${system} server`).replace('30', days);
  const { folder, client, run, at } = await start({ 'a.md': on('Linux', '30'), 'b.md': on('macOS', '30') });
  client.connection.onRequest('workspace/applyEdit', async ({ edit }) => {
    await client.open('b.md', edit.documentChanges[0].edits[0].newText);
    return { applied: true };
  });
  await run('Accept these copies, and keep');
  await client.edit('a.md', on('Linux', '60'));
  await client.expectStatus({ duplicated: 0, outOfSync: 2 });
  expect(await client.connection.sendRequest('textDocument/hover', at(0))).toMatchObject({
    contents: { value: expect.stringContaining('**30**') },
  });
  expect(
    await client.connection.sendRequest(STEP_REQUEST, { uri: client.uri('a.md'), range: at(0).range }),
  ).toMatchObject({ uri: client.uri('b.md') });
  await run('Update b.md:1');
  await client.expectStatus({ outOfSync: 0 });
  expect(
    JSON.parse(readFileSync(join(folder, '.duplens-baseline.json'), 'utf8')).groups[0].copies.map(({ text }) => text),
  ).toEqual([on('Linux', '60'), on('macOS', '60')]);
  await client.edit('a.md', on('Linux', '30'));
  await client.expectMessages('a.md', ['Out of sync: this edit is missing from b.md:1']);
});

it('keeps the accepted copies that lie outside the open folder', async () => {
  const repository = folderWith({ '.git/HEAD': '', 'docs/a.md': P, 'docs/b.md': P, 'blog/x.md': P });
  duplens(repository, 'scan', '--update-baseline');
  write(repository, { 'docs/c.md': P });
  const client = await Client.start([join(repository, 'docs')], { reworded: false });
  const start = { line: 0, character: 0 };
  await client.expectStatus({ duplicated: 1 });
  await client.connection.sendRequest('workspace/executeCommand', {
    command: ACCEPT_COMMAND,
    arguments: [{ uri: client.uri('c.md'), range: { start, end: start } }],
  });
  expect(duplens(repository, 'scan').status).toBe(0);
});

it('compares a stretch of XML by its prose', async () => {
  const { client } = await start({ 'a.md': P });
  const pair = {
    a: { text: P.replace('data', '<ph>data</ph>'), uri: client.uri('b.dita') },
    b: { text: P },
    stage: 'characters',
  };
  expect(await client.connection.sendRequest(COMPARE_REQUEST, pair)).toMatchObject({ verdict: 'identical' });
});

it('does not write over a baseline that was damaged meanwhile', async () => {
  const { folder, warnings, offer } = await start({ 'a.md': P, 'b.md': P });
  const accept = await offer('Accept these copies');
  write(folder, { '.duplens-baseline.json': '<<<<<<<' });
  await accept();
  expect([warnings, readFileSync(join(folder, '.duplens-baseline.json'), 'utf8')]).toEqual([
    [expect.stringContaining('not valid JSON')],
    '<<<<<<<',
  ]);
});

it('lists conflicts, near-copy documents, groups and skipped files, a page at a time', async () => {
  const writer = new Writer(8);
  const many = Array.from({ length: 300 }, () => writer.words().join(' '));
  const page = [KEYS, NETWORK, RESTORE].join('\n\n');
  const { rows } = await start({
    'a.md': P,
    'b.md': P60,
    'c.md': page,
    'd.md': page,
    'e.md': [...many, ...many].join('\n\n'),
    'f.md': '\0\0\0\x01',
  });
  const top = await rows();
  expect([...top.rows.slice(0, 3), top.rows.at(-1)!].map(({ type, label }) => `${type} ${label}`)).toEqual([
    'group 30 days ≠ 60 days',
    'nearCopies c.md',
    'group ×2',
    'skippedFiles Skipped files',
  ]);
  expect([top.rows.length, top.more]).toEqual([201, 102]);
  expect((await rows({ parent: top.rows[0].id })).rows.map(({ label }) => label)).toEqual(['a.md:1', 'b.md:1']);
  expect((await rows({ by: 'file', filters: ['conflict'] })).rows.map(({ label }) => label)).toEqual([
    '100%  a.md',
    '100%  b.md',
    'Skipped files',
  ]);
});
