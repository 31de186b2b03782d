import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { COPIES_REQUEST, OVERVIEW_REQUEST } from '../../src/protocol/messages';
import { SEARCH_REQUEST } from '../../src/protocol/search';
import { Client, PATIENCE } from '../support/client';
import { folderWith, write } from '../support/on-disk';
import { Writer } from '../support/prose';
import { KEYS, P, P_REWORDED, Z, Z_REWORDED } from '../support/samples';

/** The machine's processes, without those that have ended and not been reaped. */
function runningProcesses() {
  const lines = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,stat='], { encoding: 'utf8' }).trim().split('\n');
  return lines.flatMap((line) => {
    const [pid, parentPid, state] = line.trim().split(/\s+/);
    return state.startsWith('Z') ? [] : { pid: Number(pid), parentPid: Number(parentPid) };
  });
}

/** NaN while the server has no model process. */
const modelPid = (client: Client) =>
  runningProcesses().find(({ parentPid }) => parentPid === client.server.pid)?.pid ?? NaN;
const filler = (count: number) => new Writer(4).paragraphs(count).join('\n\n');

it('hints at a rewording after the other findings, and folds in one that is typed', async () => {
  const client = await Client.start([folderWith({ 'a.md': `${P}\n\n${KEYS}`, 'b.md': KEYS, 'c.md': filler(200) })]);
  await client.open('a.md');
  await client.open('b.md');
  await client.expectMessages('a.md', ['Identical to b.md:1']);
  await client.edit('b.md', `${KEYS}\n\n${P_REWORDED}`);
  const [hint] = await client.expectMessages('a.md', ['Says much the same as b.md:3', 'Identical to b.md:1']);
  expect(hint).toMatchObject({ severity: 4, code: 'reworded' });
  await client.edit('b.md', KEYS);
  await client.expectMessages('a.md', ['Identical to b.md:1']);
});

it('explains a rewording in the hover, with a link to it', async () => {
  const client = await clientWithFittedModel();
  const { uri, range } = client.cursor('a.md');
  const params = { textDocument: { uri }, position: range.start };
  const caption = `[b.md:1](${client.uri('b.md')}#L1) has the same key terms in other sentences`;
  expect(await client.connection.sendRequest('textDocument/hover', params)).toMatchObject({
    contents: { value: expect.stringContaining(caption) },
  });
});

it('lists rewordings in the view under one row, after the copies', async () => {
  const client = await Client.start([folderWith({ 'a.md': P, 'b.md': P_REWORDED, 'c.md': KEYS, 'd.md': KEYS })]);
  await client.expectStatus({ duplicated: 2, reworded: 2 });
  const { rows } = await client.connection.sendRequest(OVERVIEW_REQUEST, {
    by: 'group',
    filters: ['identical', 'reworded'],
    limit: 9,
  });
  expect(rows).toMatchObject([{ mark: 'identical' }, { label: 'Reworded', hasChildren: true, isExpanded: false }]);
});

async function clientWithFittedModel() {
  const client = await Client.start([folderWith({ 'a.md': P, 'b.md': P_REWORDED })]);
  await client.open('a.md');
  await client.expectMessages('a.md', ['Says much the same as b.md:1']);
  return client;
}

it('recovers when the model process is killed', async () => {
  const client = await clientWithFittedModel();
  process.kill(modelPid(client), 'SIGKILL');
  await client.edit('a.md', `${KEYS}\n\n${P.replace('30', '60')}`);
  await expect
    .poll(() => client.diagnostics.get(client.uri('a.md'))?.map(({ range }) => range.start.line), PATIENCE)
    .toEqual([2]);
});

it('leaves no model process behind when the server is killed', async () => {
  const client = await clientWithFittedModel();
  const orphanPid = modelPid(client);
  expect(orphanPid).toBeGreaterThan(0);
  client.server.kill('SIGKILL');
  await expect.poll(() => runningProcesses().map(({ pid }) => pid), PATIENCE).not.toContain(orphanPid);
});

it('shows the progress of a fit, and stops it on cancel', async () => {
  const capabilities = { window: { workDoneProgress: true } };
  const client = await Client.start(
    [folderWith({ 'a.md': P, 'b.md': P_REWORDED, 'c.md': filler(3000) })],
    {},
    { capabilities },
  );
  const kinds: string[] = [];
  let latestToken: unknown;
  client.connection.onRequest('window/workDoneProgress/create', () => null);
  client.connection.onUnhandledProgress(({ token, value }) => {
    kinds.push(value.kind);
    latestToken = token;
  });
  await client.open('a.md');
  // Held still, the model process cannot finish before it is told to stop.
  await expect.poll(() => modelPid(client), { ...PATIENCE, interval: 1 }).toBeGreaterThan(0);
  process.kill(modelPid(client), 'SIGSTOP');
  await expect.poll(() => kinds[0], PATIENCE).toBe('begin');
  await client.connection.sendNotification('window/workDoneProgress/cancel', { token: latestToken });
  // The answer to any request shows that the server has handled the cancellation before it.
  await client.connection.sendRequest(COPIES_REQUEST, {
    uri: client.uri('a.md'),
    range: { start: { line: 0, character: 0 }, end: { line: 0, character: 0 } },
  });
  process.kill(modelPid(client), 'SIGCONT');
  await expect.poll(() => [kinds[0], kinds.at(-1)], PATIENCE).toEqual(['begin', 'end']);
  await client.expectMessages('a.md', []);
});

it('searches for a selection, and leaves the selection out', async () => {
  const client = await Client.start([folderWith({ 'a.md': P, 'b.md': `${KEYS}\n\n${P_REWORDED}` })], {
    reworded: false,
  });
  const selection = { start: { line: 0, character: 0 }, end: { line: 0, character: 50 } };
  const { found } = await client.connection.sendRequest(SEARCH_REQUEST, {
    text: P.slice(0, 50),
    uri: client.uri('a.md'),
    selection,
  });
  expect(found.map(({ path, text }) => [path, text])).toEqual([['b.md', P_REWORDED]]);
});

it('reads no dictionary outside an untrusted workspace', async () => {
  const userDictionary = join(folderWith({ 'words.dic': '磁盘' }), 'words.dic');
  const folder = folderWith({ 'a.md': P, '.duplens.json': JSON.stringify({ userDictionary }) });
  const client = await Client.start([folder], {}, { initializationOptions: { untrusted: true } });
  await expect.poll(() => client.log.join(), PATIENCE).toContain('is outside the workspace');
});

it('looks for rewordings again after a failure, once its cause is gone', async () => {
  const files = { 'a.md': Z, 'b.md': Z_REWORDED, '.duplens.json': JSON.stringify({ userDictionary: 'words.dic' }) };
  const folder = folderWith(files);
  const client = await Client.start([folder]);
  await expect.poll(() => client.warnings, PATIENCE).toEqual([expect.stringContaining('not checking for reworded')]);
  write(folder, { 'words.dic': '磁盘' });
  await client.open('a.md');
  await client.expectMessages('a.md', ['Says much the same as b.md:1']);
});
