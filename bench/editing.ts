/** Times a language server as an editor meets it: from its start, and from each edit, to the diagnostics. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import {
  type ClientCapabilities,
  createProtocolConnection,
  PublishDiagnosticsNotification,
  type ProtocolConnection,
  type PublishDiagnosticsParams,
} from 'vscode-languageserver/node';
import type { StartOptions } from '../src/protocol/startup';
import { percentile } from './measure';
import type { EditingSample } from './sample';

const EDITS = 20;
/** A writer's pause. It is long enough for a server to start its work in the background. */
const PAUSE_MS = 400;
const PATIENCE_MS = 60_000;
/** The letters are typed this many characters into their paragraph. */
const TYPING_COLUMN = 3;

/** What an editor declares, as far as it bears on the work. */
const CAPABILITIES: ClientCapabilities = {
  workspace: { applyEdit: true, workspaceEdit: { documentChanges: true, resourceOperations: ['create'] } },
  textDocument: { publishDiagnostics: { relatedInformation: true, versionSupport: true } },
};

/** A page, and what becomes of it. It is opened as version 0, and each edit makes the next version. */
export interface Edits {
  file: string;
  textOf: (version: number) => string;
  areDiagnosticsOf: (version: number, published: PublishDiagnosticsParams) => boolean;
}

/** A passage at the end of a page is taken out and put back. Any server's diagnostics show which it is. */
export function pasting({ file, passage }: EditingSample): Edits {
  const textBefore = `${readFileSync(file, 'utf8')}\n\n`;
  const passageLine = textBefore.split('\n').length - 1;
  const hasPassage = (version: number): boolean => version % 2 === 0;
  return {
    file,
    textOf: (version) => (hasPassage(version) ? textBefore + passage : textBefore),
    areDiagnosticsOf: (version, { diagnostics }) =>
      diagnostics.some(({ range }) => range.end.line >= passageLine) === hasPassage(version),
  };
}

/** Letters are typed into the last paragraph of a page. The server must name the version that it has checked. */
export function typing(file: string): Edits {
  const text = readFileSync(file, 'utf8');
  const offset = text.trimEnd().lastIndexOf('\n') + 1 + TYPING_COLUMN;
  return {
    file,
    textOf: (version) => text.slice(0, offset) + 'x'.repeat(version) + text.slice(offset),
    areDiagnosticsOf: (version, published) => published.version === version,
  };
}

/** A page that is open in the server. Each change resolves once the diagnostics reflect it. */
class EditedPage {
  readonly #uri: string;
  #version = 0;

  constructor(
    readonly connection: ProtocolConnection,
    readonly edits: Edits,
    readonly serverName: string,
  ) {
    this.#uri = pathToFileURL(edits.file).href;
  }

  open(): Promise<void> {
    void this.connection.sendNotification('textDocument/didOpen', {
      textDocument: { uri: this.#uri, languageId: 'markdown', version: 0, text: this.edits.textOf(0) },
    });
    return this.#diagnosticsCaughtUp();
  }

  edit(): Promise<void> {
    this.#version++;
    void this.connection.sendNotification('textDocument/didChange', {
      textDocument: { uri: this.#uri, version: this.#version },
      contentChanges: [{ text: this.edits.textOf(this.#version) }],
    });
    return this.#diagnosticsCaughtUp();
  }

  #diagnosticsCaughtUp(): Promise<void> {
    return new Promise((resolve, reject) => {
      const silence = new Error(`${this.serverName} gave no diagnostics for an edit.`);
      setTimeout(reject, PATIENCE_MS, silence).unref();
      this.connection.onNotification(PublishDiagnosticsNotification.type, (published) => {
        if (published.uri === this.#uri && this.edits.areDiagnosticsOf(this.#version, published)) resolve();
      });
    });
  }
}

export async function initialize(
  connection: ProtocolConnection,
  folder: string,
  options?: StartOptions,
): Promise<void> {
  const rootUri = pathToFileURL(folder).href;
  const workspaceFolders = [{ uri: rootUri, name: '' }];
  const client = { processId: process.pid, capabilities: CAPABILITIES, initializationOptions: options };
  await connection.sendRequest('initialize', { ...client, rootUri, workspaceFolders });
  void connection.sendNotification('initialized', {});
}

/** A server, the folder that it is started in, and the page that is opened there. */
export interface Visit {
  command: string[];
  folder: string;
  edits: Edits;
}

/** Starts a server, waits for a page's first diagnostics, and ends the server after `use`. */
async function withOpenPage<Result>(visit: Visit, use: (page: EditedPage) => Promise<Result>): Promise<Result> {
  const [program, ...args] = visit.command;
  const server = spawn(program, args, { cwd: visit.folder, stdio: ['pipe', 'pipe', 'ignore'] });
  const ended = once(server, 'exit');
  const connection = createProtocolConnection(server.stdout, server.stdin);
  const page = new EditedPage(connection, visit.edits, program);
  connection.listen();
  try {
    await initialize(connection, visit.folder);
    await page.open();
    return await use(page);
  } finally {
    connection.dispose();
    server.kill();
    await ended;
  }
}

/** In milliseconds. The server then runs on for `stayMs`, as it would while someone reads the page. */
export function timeOpening(visit: Visit, stayMs = 0): Promise<number> {
  const started = performance.now();
  return withOpenPage(visit, async () => {
    const milliseconds = performance.now() - started;
    await sleep(stayMs);
    return milliseconds;
  });
}

/** The 95th percentile, in milliseconds. */
export function timeEdits(visit: Visit): Promise<number> {
  return withOpenPage(visit, async (page) => {
    const times: number[] = [];
    for (let i = 0; i < EDITS; i++) {
      await sleep(PAUSE_MS);
      const edited = performance.now();
      await page.edit();
      times.push(performance.now() - edited);
    }
    return percentile(times, 0.95);
  });
}
