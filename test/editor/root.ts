/** A workspace root that belongs to one test. Everything is put back after each test. */
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as vscode from 'vscode';
import { eventually } from './eventually';
import { writeFiles, type Files } from './folder';

export class Root {
  readonly #folder: string;

  private constructor(folder: string) {
    this.#folder = folder;
  }

  /** Adds a root that holds these files. */
  static async add(files: Files): Promise<Root> {
    const parent = dirname(Root.first().path());
    const root = new Root(mkdtempSync(join(parent, 'root-')));
    root.write(files);
    await changeRoots(roots().length, 0, { uri: root.uri() });
    return root;
  }

  /** The root that is always there, because removing it would restart the extension host. */
  static first(): Root {
    return new Root(roots()[0].uri.fsPath);
  }

  path(name = ''): string {
    return join(this.#folder, name);
  }

  uri(name = ''): vscode.Uri {
    return vscode.Uri.file(this.path(name));
  }

  write(files: Files): void {
    writeFiles(this.#folder, files);
  }

  async open(name: string): Promise<vscode.TextEditor> {
    // `openTextDocument` would keep the document open for minutes after its tab is closed.
    await vscode.commands.executeCommand('vscode.open', this.uri(name), { preview: false });
    return eventually(() => {
      const editor = vscode.window.activeTextEditor;
      assert.equal(editor?.document.uri.fsPath, this.uri(name).fsPath);
      return editor!;
    });
  }

  /** Waits for the editor's file watcher, which misses what happens just after a root is added. */
  async watched(): Promise<void> {
    let seen = false;
    const watcher = vscode.workspace.createFileSystemWatcher('**/*.probe');
    watcher.onDidCreate((uri) => {
      if (uri.fsPath.startsWith(this.#folder)) seen = true;
    });
    await eventually(() => {
      if (!seen) this.write({ [`${randomUUID()}.probe`]: '' });
      assert.ok(seen, 'The editor is not watching the root.');
    }).finally(() => watcher.dispose());
  }
}

const changedSettings = new Set<string>();

/** Changes a `duplens.*` user setting until the end of the test. */
export async function configure(key: string, value: unknown): Promise<void> {
  changedSettings.add(key);
  await vscode.workspace.getConfiguration('duplens').update(key, value, vscode.ConfigurationTarget.Global);
}

function roots(): readonly vscode.WorkspaceFolder[] {
  return vscode.workspace.workspaceFolders ?? [];
}

async function changeRoots(start: number, remove: number, ...add: { uri: vscode.Uri }[]): Promise<void> {
  await new Promise<void>((resolve) => {
    const listener = vscode.workspace.onDidChangeWorkspaceFolders(() => {
      listener.dispose();
      resolve();
    });
    const accepted = vscode.workspace.updateWorkspaceFolders(start, remove, ...add);
    assert.ok(accepted, 'The editor refused to change its roots.');
  });
}

before(() => vscode.extensions.getExtension('duplens.duplens')!.activate());

afterEach(async () => {
  while (vscode.window.tabGroups.all.some((group) => group.tabs.length > 0)) {
    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  }
  for (const key of changedSettings) await configure(key, undefined);
  changedSettings.clear();
  if (roots().length > 1) await changeRoots(1, roots().length - 1);
  const first = Root.first();
  for (const name of readdirSync(first.path())) rmSync(first.path(name), { recursive: true });
});
