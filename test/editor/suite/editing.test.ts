import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { expectMessages } from '../findings';
import { KEYS, NETWORK, RESTORE } from '../paragraphs';
import { Root } from '../root';

describe('editing', () => {
  it('follows unsaved text, on both sides of a pair', async () => {
    const root = await Root.add({ 'a.md': `${KEYS}\n\n`, 'b.md': `${RESTORE}\n` });
    await root.open('b.md');
    const editor = await root.open('a.md');

    for (const word of RESTORE.split(/(?<= )/)) {
      await editor.edit((edit) => edit.insert(editor.document.lineAt(2).range.end, word));
    }
    await expectMessages(root.uri('a.md'), ['Identical to b.md:1']);
    await expectMessages(root.uri('b.md'), ['Identical to a.md:3']);
    assert.ok(editor.document.isDirty);

    await editor.edit((edit) => edit.replace(editor.document.lineAt(2).range, NETWORK));
    await expectMessages(root.uri('a.md'), []);
    await expectMessages(root.uri('b.md'), []);
  });

  it('goes back to the saved text when changes are discarded', async () => {
    const root = await Root.add({ 'a.md': '', 'b.md': `${RESTORE}\n` });
    await root.open('b.md');
    const editor = await root.open('a.md');
    await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), RESTORE));
    await expectMessages(root.uri('b.md'), ['Identical to a.md:1']);

    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
    await expectMessages(root.uri('b.md'), []);
  });

  it('checks an untitled document against the workspace until it is closed', async () => {
    const root = Root.first();
    await root.watched();
    root.write({ 'saved.md': `${NETWORK}\n` });
    await root.open('saved.md');

    await vscode.commands.executeCommand('workbench.action.files.newUntitledFile');
    const editor = vscode.window.activeTextEditor!;
    assert.ok(editor.document.isUntitled);
    await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), NETWORK));
    await expectMessages(editor.document.uri, ['Identical to saved.md:1']);

    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
    await expectMessages(editor.document.uri, []);
    await expectMessages(root.uri('saved.md'), []);
  });
});
