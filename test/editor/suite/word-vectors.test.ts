import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { RESTORE } from '../paragraphs';
import { configure, Root } from '../root';

const FILES = { 'notes.txt': RESTORE, 'old.vec': '1 2\nindex 0 1\n', 'new.vec': '2 2\ndisk 1 0\ndrive 0.9 0.1\n' };

/** Loads a file while the setting names `old.vec`, and returns the setting afterwards. */
async function settingAfterLoading(root: Root, name: string) {
  await configure('vectors', root.path('old.vec'));
  await vscode.commands.executeCommand('duplens.loadVectors', root.uri(name));
  return vscode.workspace.getConfiguration('duplens').get('vectors');
}

describe('"Load Word Vectors"', () => {
  it('saves the path of a file of vectors', async () => {
    const root = await Root.add(FILES);
    assert.equal(await settingAfterLoading(root, 'new.vec'), root.uri('new.vec').fsPath);
  });

  it('leaves the setting as it is for a file that holds no vectors', async () => {
    const root = await Root.add(FILES);
    assert.equal(await settingAfterLoading(root, 'notes.txt'), root.path('old.vec'));
  });
});
