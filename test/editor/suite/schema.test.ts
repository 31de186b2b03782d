import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from '../eventually';
import { Root } from '../root';

describe('.duplens.json', () => {
  it('allows comments and completes its keys', async () => {
    const root = await Root.add({ '.duplens.json': '{\n  // A comment\n  \n}\n' });
    const { document } = await root.open('.duplens.json');
    assert.equal(document.languageId, 'jsonc');

    await eventually(async () => {
      const { items } = await vscode.commands.executeCommand<vscode.CompletionList>(
        'vscode.executeCompletionItemProvider',
        document.uri,
        new vscode.Position(2, 2),
      );
      const labels = items.map(({ label }) => (typeof label === 'string' ? label : label.label));
      const missing = ['include', 'exclude', 'threshold', 'minLength'].filter((key) => !labels.includes(key));
      assert.deepEqual(missing, []);
    });
  });
});
