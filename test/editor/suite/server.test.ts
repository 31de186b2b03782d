import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import * as vscode from 'vscode';
import type { Status } from '../../../src/protocol/messages';
import { eventually } from '../eventually';
import { expectMessages } from '../findings';
import { BINARY_CONTENT } from '../folder';
import { showLog } from '../log';
import { KEYS, RESTORE } from '../paragraphs';
import { Root } from '../root';

const MOST_RESTARTS = 10;
/** What the client library logs after one crash too many. */
const GIVING_UP = 'The server will not be restarted.';
const SERVER_PROCESS = /^\s*(?<pid>\d+)\s+(?<parent>\d+)\s.*cli\.js"? lsp\b/gm;

/** A line for each process: its id, its parent's id and its command. */
function processTable(): string {
  if (process.platform !== 'win32') {
    return execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,args='], { encoding: 'utf8' });
  }
  const query = 'Get-CimInstance Win32_Process | % { "$($_.ProcessId) $($_.ParentProcessId) $($_.CommandLine)" }';
  return execFileSync('powershell', ['-NoProfile', '-Command', query], { encoding: 'utf8' });
}

/** The language servers that this extension host has started. */
function serverPids(): number[] {
  return [...processTable().matchAll(SERVER_PROCESS)]
    .filter(({ groups }) => Number(groups!.parent) === process.pid)
    .map(({ groups }) => Number(groups!.pid));
}

function killServer(): number {
  const pids = serverPids();
  assert.equal(pids.length, 1);
  process.kill(pids[0], 'SIGKILL');
  return pids[0];
}

function rescan(): Thenable<Status> {
  return vscode.commands.executeCommand<Status>('duplens.rescan');
}

describe('the server', () => {
  it('reads everything again on "Rescan Workspace"', async () => {
    const root = await Root.add({ 'a.md': RESTORE, 'b.md': RESTORE, 'c.md': KEYS });
    await root.open('a.md');
    await expectMessages(root.uri('a.md'), ['Identical to b.md:1']);

    root.write({ 'd.md': RESTORE, 'binary.md': BINARY_CONTENT });
    const { files, duplicated, groups, skipped } = await rescan();
    assert.deepEqual({ files, duplicated, groups, skipped }, { files: 4, duplicated: 3, groups: 1, skipped: 1 });
    await expectMessages(root.uri('a.md'), ['Identical to b.md:1, and 1 more']);
  });

  it('restarts after a crash, with the unsaved text', async () => {
    const root = await Root.add({ 'a.md': '', 'b.md': `${RESTORE}\n\n${KEYS}\n` });
    const editor = await root.open('a.md');
    await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), `${RESTORE}\n\n`));
    await expectMessages(root.uri('a.md'), ['Identical to b.md:1']);

    const killed = killServer();
    await eventually(() => assert.equal(serverPids().filter((pid) => pid !== killed).length, 1));
    await editor.edit((edit) => edit.insert(new vscode.Position(2, 0), KEYS));
    await expectMessages(root.uri('a.md'), ['Identical to b.md:1', 'Identical to b.md:3']);
  });

  it('is given up on after repeated crashes, and comes back on "Rescan Workspace"', async () => {
    const root = await Root.add({ 'a.md': RESTORE, 'b.md': RESTORE });
    await root.open('a.md');
    await expectMessages(root.uri('a.md'), ['Identical to b.md:1']);

    const log = await showLog();
    const hasGivenUp = () => log.getText().includes(GIVING_UP);
    for (let crashes = 0; !hasGivenUp(); crashes++) {
      assert.ok(crashes < MOST_RESTARTS, 'The client never gave up.');
      await expectMessages(root.uri('a.md'), ['Identical to b.md:1']);
      const killed = killServer();
      await eventually(() => {
        const hasRestarted = serverPids().some((pid) => pid !== killed);
        assert.ok(hasRestarted || hasGivenUp(), 'The client neither started another server nor gave up.');
      });
    }
    await expectMessages(root.uri('a.md'), []);
    assert.deepEqual(serverPids(), []);

    const status = await rescan();
    assert.equal(status.duplicated, 2);
    await expectMessages(root.uri('a.md'), ['Identical to b.md:1']);
    assert.equal(serverPids().length, 1);
  });
});
