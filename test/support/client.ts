/** A small editor that talks to the built language server over stdio. */
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { createMessageConnection, type Diagnostic } from 'vscode-languageserver/node';
import { type Status, STATUS_NOTIFICATION } from '../../src/protocol/messages';
import { CLI, environment } from './on-disk';

export const PATIENCE = { timeout: 30_000, interval: 20 };

export class Client {
  readonly server = spawn(process.execPath, [CLI, 'lsp'], { env: environment(), stdio: ['pipe', 'pipe', 'inherit'] });
  readonly connection = createMessageConnection(this.server.stdout, this.server.stdin);
  readonly diagnostics = new Map<string, Diagnostic[]>();
  readonly log: string[] = [];
  status: Status | undefined;
  #version = 0;

  private constructor(
    readonly folders: string[],
    public settings: Record<string, unknown>,
  ) {}

  static async start(folders: string[], settings: Record<string, unknown> = {}, initialize: object = {}) {
    const client = new Client(folders, settings);
    const { connection } = client;
    onTestFinished(() => {
      connection.dispose();
      client.server.kill();
    });
    connection.onNotification(
      'textDocument/publishDiagnostics',
      ({ uri, diagnostics }) => void client.diagnostics.set(uri, diagnostics),
    );
    connection.onNotification('window/logMessage', ({ message }) => void client.log.push(message));
    connection.onNotification(STATUS_NOTIFICATION, (status) => void (client.status = status));
    connection.onRequest('workspace/configuration', () => [client.settings]);
    connection.listen();
    const workspaceFolders = folders.map((folder) => ({ uri: pathToFileURL(folder).href, name: '' }));
    const capabilities = { workspace: { configuration: true, workspaceFolders: true } };
    await connection.sendRequest('initialize', {
      processId: process.pid,
      rootUri: null,
      workspaceFolders,
      capabilities,
      ...initialize,
    });
    await connection.sendNotification('initialized', {});
    return client;
  }

  /** `name` is a URI, an absolute path, or a path in the first folder. */
  uri(name: string) {
    return /^[a-z]{2,}:/.test(name)
      ? name
      : pathToFileURL(name.startsWith('/') ? name : join(this.folders[0], name)).href;
  }

  open(name: string, text = readFileSync(new URL(this.uri(name)), 'utf8')) {
    const textDocument = { uri: this.uri(name), languageId: 'markdown', version: ++this.#version, text };
    return this.connection.sendNotification('textDocument/didOpen', { textDocument });
  }

  edit(name: string, text: string) {
    const textDocument = { uri: this.uri(name), version: ++this.#version };
    return this.connection.sendNotification('textDocument/didChange', { textDocument, contentChanges: [{ text }] });
  }

  close(name: string) {
    return this.connection.sendNotification('textDocument/didClose', { textDocument: { uri: this.uri(name) } });
  }

  changedOnDisk(...names: string[]) {
    return this.connection.sendNotification('workspace/didChangeWatchedFiles', {
      changes: names.map((name) => ({ uri: this.uri(name), type: 2 })),
    });
  }

  /** Waits until a document has exactly these messages, and returns its diagnostics. */
  async expectMessages(name: string, messages: unknown[]) {
    await expect
      .poll(() => this.diagnostics.get(this.uri(name))?.map(({ message }) => message), PATIENCE)
      .toEqual(messages);
    return this.diagnostics.get(this.uri(name))!;
  }

  expectStatus(status: Partial<Status>) {
    return expect.poll(() => this.status, PATIENCE).toMatchObject(status);
  }
}
