import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from '../eventually';
import { Root } from '../root';

describe('.duplens.json', () => {
  async function openConfig(): Promise<vscode.TextDocument> {
    const root = await Root.add({ '.duplens.json': '{\n  // A comment\n  \n}\n' });
    const { document } = await root.open('.duplens.json');
    return document;
  }

  it('allows comments', async () => {
    const document = await openConfig();
    assert.equal(document.languageId, 'jsonc');
  });

  it('completes its keys', async () => {
    const document = await openConfig();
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
