import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import * as vscode from 'vscode';
import type { Status } from '../../../src/protocol/messages';
import { eventually } from '../eventually';
import { expectMessages } from '../findings';
import { KEYS, RESTORE } from '../paragraphs';
import { Root } from '../root';

/** The language servers that this extension host has started. */
function serverPids(): number[] {
  const query = 'Get-CimInstance Win32_Process | % { "$($_.ProcessId) $($_.ParentProcessId) $($_.CommandLine)" }';
  const table =
    process.platform === 'win32'
      ? execFileSync('powershell', ['-NoProfile', '-Command', query], { encoding: 'utf8' })
      : execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,args='], { encoding: 'utf8' });
  return [...table.matchAll(/^\s*(\d+)\s+(\d+)\s.*cli\.js"? lsp\b/gm)]
    .filter(([, , parent]) => Number(parent) === process.pid)
    .map(([, pid]) => Number(pid));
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

    root.write({ 'd.md': RESTORE, 'binary.md': '\0\u0001\u0002\u0003\u0004'.repeat(41) });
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

    // A restart forks the next server at once, so none in sight after the findings clear means none is coming.
    for (let crashes = 0; serverPids().length > 0; crashes++) {
      assert.ok(crashes < 10, 'The client never gave up.');
      await expectMessages(root.uri('a.md'), ['Identical to b.md:1']);
      killServer();
      await expectMessages(root.uri('a.md'), []);
    }

    assert.equal((await rescan()).duplicated, 2);
    await expectMessages(root.uri('a.md'), ['Identical to b.md:1']);
    assert.equal(serverPids().length, 1);
  });
});
