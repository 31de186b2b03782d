import { isAbsolute, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { type Diagnostic, MarkupKind, type MessageConnection, MessageType } from 'vscode-languageserver/node';
import type { FileSystem } from '../../src/platform/file-system';
import { type Status, STATUS_NOTIFICATION } from '../../src/protocol/messages';

export const PATIENCE = { timeout: 30_000, interval: 20 };

/** What every present editor declares. */
export const TEXT_ABILITIES = {
  publishDiagnostics: { relatedInformation: true, versionSupport: true },
  hover: { contentFormat: [MarkupKind.Markdown] },
  codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: [] } } },
};

/** A scheme has two letters or more, unlike a Windows drive. */
const URI_SCHEME = /^[a-z]{2,}:/;
const FILE_CHANGED = 2;

/** A small editor, which keeps what a language server tells it. */
export class LanguageClient {
  readonly diagnostics = new Map<string, Diagnostic[]>();
  readonly log: string[] = [];
  readonly warnings: string[] = [];
  readonly notices: string[] = [];
  status: Status | undefined;
  readonly #fileSystem: FileSystem;
  #version = 0;

  protected constructor(
    readonly connection: MessageConnection,
    fileSystem: FileSystem,
    readonly folders: string[],
    public settings: Record<string, unknown>,
  ) {
    this.#fileSystem = fileSystem;
    onTestFinished(() => connection.dispose());
    connection.onNotification('textDocument/publishDiagnostics', ({ uri, diagnostics }) => {
      this.diagnostics.set(uri, diagnostics);
    });
    connection.onNotification('window/logMessage', ({ message }) => {
      this.log.push(message);
    });
    connection.onNotification('window/showMessage', ({ type, message }) => {
      const shown = type === MessageType.Info ? this.notices : this.warnings;
      shown.push(message);
    });
    connection.onNotification(STATUS_NOTIFICATION, (status) => {
      this.status = status;
    });
    connection.onRequest('workspace/configuration', () => [this.settings]);
    connection.listen();
  }

  /** `overrides` replace parameters of the `initialize` request. */
  protected async initialize(overrides: object) {
    await this.connection.sendRequest('initialize', {
      processId: null,
      rootUri: null,
      workspaceFolders: this.folders.map((folder) => ({ uri: pathToFileURL(folder).href, name: '' })),
      capabilities: {
        workspace: { configuration: true, workspaceFolders: true, applyEdit: true },
        textDocument: TEXT_ABILITIES,
      },
      ...overrides,
    });
    await this.connection.sendNotification('initialized', {});
  }

  /** `name` is an absolute path, or a path in the first folder. */
  path(name: string) {
    return isAbsolute(name) ? name : join(this.folders[0], name);
  }

  /** `name` is a URI, or what `path` takes. */
  uri(name: string) {
    return URI_SCHEME.test(name) ? name : pathToFileURL(this.path(name)).href;
  }

  /** A cursor near the start of a line. */
  cursor(name: string, line = 0) {
    const position = { line, character: 3 };
    return { uri: this.uri(name), range: { start: position, end: position } };
  }

  open(name: string, text = this.#fileSystem.readFile(fileURLToPath(this.uri(name))).toString()) {
    const textDocument = { uri: this.uri(name), languageId: 'markdown', version: this.#nextVersion(), text };
    return this.connection.sendNotification('textDocument/didOpen', { textDocument });
  }

  edit(name: string, text: string) {
    const textDocument = { uri: this.uri(name), version: this.#nextVersion() };
    return this.connection.sendNotification('textDocument/didChange', { textDocument, contentChanges: [{ text }] });
  }

  close(name: string) {
    return this.connection.sendNotification('textDocument/didClose', { textDocument: { uri: this.uri(name) } });
  }

  changedOnDisk(...names: string[]) {
    const changes = names.map((name) => ({ uri: this.uri(name), type: FILE_CHANGED }));
    return this.connection.sendNotification('workspace/didChangeWatchedFiles', { changes });
  }

  execute(command: string, ...args: unknown[]) {
    return this.connection.sendRequest('workspace/executeCommand', { command, arguments: args });
  }

  /** Waits until a document has exactly these messages, and returns its diagnostics. */
  async expectMessages(name: string, messages: unknown[]) {
    const uri = this.uri(name);
    await expect.poll(() => this.diagnostics.get(uri)?.map(({ message }) => message), PATIENCE).toEqual(messages);
    return this.diagnostics.get(uri)!;
  }

  expectStatus(status: Partial<Status>) {
    return expect.poll(() => this.status, PATIENCE).toMatchObject(status);
  }

  #nextVersion() {
    this.#version++;
    return this.#version;
  }
}
