import { resolve } from 'node:path';
import { PassThrough } from 'node:stream';
import { expect } from 'vitest';
import {
  type ClientCapabilities,
  type CodeAction,
  createConnection,
  createMessageConnection,
  type Hover,
  type MarkupContent,
  type MessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
  type TextDocumentEdit,
  type TextEdit,
  type WorkspaceEdit,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { type FixPreview, PREVIEW_FIX_REQUEST } from '../../src/protocol/fix-preview';
import { OVERVIEW_REQUEST } from '../../src/protocol/messages';
import type { OverviewParams } from '../../src/protocol/overview';
import type { StartOptions } from '../../src/protocol/startup';
import { serve } from '../../src/server/server';
import { LanguageClient, PATIENCE, TEXT_ABILITIES } from './language-client';
import { MemoryFileSystem } from './memory-file-system';
import type { Files } from './on-disk';

/** The folder that a test's files are in. */
export const PROJECT = resolve('/project');

const CAPABILITIES = {
  workspace: {
    configuration: true,
    workspaceFolders: true,
    applyEdit: true,
    workspaceEdit: { documentChanges: true, changeAnnotationSupport: {} },
  },
  textDocument: TEXT_ABILITIES,
};

interface Setup {
  /** The editor's folders, relative to `PROJECT`. By default, that folder itself. */
  folders?: string[];
  settings?: Record<string, unknown>;
  options?: StartOptions;
  capabilities?: ClientCapabilities;
}

interface Question {
  message: string;
  actions: { title: string }[];
  reply: (action: { title: string } | null) => void;
}

function connectToNewServer(fileSystem: MemoryFileSystem) {
  const toServer = new PassThrough();
  const toClient = new PassThrough();
  // Given bare streams, the server's library would end the process when they close.
  serve(createConnection(new StreamMessageReader(toServer), new StreamMessageWriter(toClient)), fileSystem);
  return createMessageConnection(toClient, toServer);
}

/** A client of a server in the test's own process, over files in memory. There is no model process, so no rewording. */
export class MemoryClient extends LanguageClient {
  /** The edits that the server has asked for. The client says that it has applied them, and sends no new text. */
  readonly edits: WorkspaceEdit[] = [];
  /** The messages with buttons. Each stays open until `answer` is called for it. */
  readonly questions: Question[] = [];
  readonly previews: FixPreview[] = [];
  /** The indexes of the copies that are left ticked in a preview. */
  chooseInPreview = ({ copies }: FixPreview) => [...copies.keys()];

  private constructor(
    connection: MessageConnection,
    readonly fileSystem: MemoryFileSystem,
    { folders = ['.'], settings }: Setup,
  ) {
    const paths = folders.map((folder) => resolve(PROJECT, folder));
    super(connection, fileSystem, paths, { reworded: false, ...settings });
    connection.onRequest('workspace/applyEdit', ({ edit }) => {
      this.edits.push(edit);
      return { applied: true };
    });
    connection.onRequest('window/showMessageRequest', ({ message, actions }) => {
      return new Promise((reply) => this.questions.push({ message, actions, reply }));
    });
    connection.onRequest(PREVIEW_FIX_REQUEST, (preview) => {
      this.previews.push(preview);
      return this.chooseInPreview(preview);
    });
  }

  /** Resolves once the server has read the files, whose names are relative to `PROJECT`. */
  static async start(files: Files, setup: Setup = {}) {
    const fileSystem = new MemoryFileSystem();
    for (const [name, content] of Object.entries(files)) fileSystem.writeFile(resolve(PROJECT, name), content);
    const client = new MemoryClient(connectToNewServer(fileSystem), fileSystem, setup);
    await client.initialize({ capabilities: setup.capabilities ?? CAPABILITIES, initializationOptions: setup.options });
    await client.expectStatus({ files: expect.any(Number) });
    await expect.poll(() => client.status?.progress, PATIENCE).toBeUndefined();
    return client;
  }

  /** Changes a file, and does not tell the server. */
  write(name: string, text: string) {
    this.fileSystem.writeFile(this.path(name), text);
  }

  read(name: string) {
    return this.fileSystem.textOf(this.path(name));
  }

  /** The Markdown of the hover on a document's first line. */
  async hover(name: string) {
    const { uri, range } = this.cursor(name);
    const params = { textDocument: { uri }, position: range.start };
    const hover = await this.connection.sendRequest<Hover | null>('textDocument/hover', params);
    return (hover?.contents as MarkupContent | undefined)?.value;
  }

  /** A file's text after all the edits that the server has asked for. */
  editedText(name: string) {
    const changes = this.edits.flatMap(({ documentChanges }) => documentChanges as TextDocumentEdit[]);
    let text = this.read(name);
    for (const { edits } of changes.filter(({ textDocument }) => textDocument.uri === this.uri(name))) {
      text = TextDocument.applyEdits(TextDocument.create('', '', 0, text), edits as TextEdit[]);
    }
    return text;
  }

  /** Waits for a message, and presses its button of this title. With no title, it dismisses the message. */
  async answer(message: string, title: string | undefined) {
    await expect.poll(() => this.questions.map((question) => question.message)).toContain(message);
    const { actions, reply } = this.questions.findLast((question) => question.message === message)!;
    if (title) expect(actions).toContainEqual({ title });
    reply(title ? { title } : null);
  }

  actions(name: string, line = 0) {
    const { uri, range } = this.cursor(name, line);
    const params = { textDocument: { uri }, range, context: { diagnostics: [] } };
    return this.connection.sendRequest<CodeAction[]>('textDocument/codeAction', params);
  }

  /** Finds the quick fix whose title starts with `title`, and returns a function that runs it. */
  async offer(name: string, title: string, line = 0) {
    const actions = await this.actions(name, line);
    const command = actions.find((action) => action.title.startsWith(title))?.command;
    if (!command) throw new Error(`"${title}" is not among: ${actions.map((action) => action.title).join('; ')}`);
    return () => this.connection.sendRequest('workspace/executeCommand', command);
  }

  async fix(name: string, title: string, line = 0) {
    const run = await this.offer(name, title, line);
    await run();
  }

  overview(params: Partial<OverviewParams> = {}) {
    return this.connection.sendRequest(OVERVIEW_REQUEST, {
      by: 'group',
      filters: ['conflict', 'identical', 'edited'],
      limit: 200,
      ...params,
    });
  }
}
