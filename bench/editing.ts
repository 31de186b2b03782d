/** Times a language server as an editor meets it: from its start, and from each edit, to the diagnostics. */
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import {
  createProtocolConnection,
  PublishDiagnosticsNotification,
  type ProtocolConnection,
} from 'vscode-languageserver/node';
import { percentile } from './measure';
import type { EditingSample } from './sample';

const EDITS = 20;
/** A writer's pause, which lets each edit meet an idle server. */
const PAUSE_MS = 400;
const PATIENCE_MS = 60_000;

/** In milliseconds. */
export interface EditingTimes {
  first: number;
  p95: number;
}

/** Opens the sample's file with the passage pasted at its end, then takes it out and puts it back, over and over. */
export async function timeEditing(command: string[], folder: string, sample: EditingSample): Promise<EditingTimes> {
  const [program, ...args] = command;
  const started = performance.now();
  const server = spawn(program, args, { cwd: folder, stdio: ['pipe', 'pipe', 'ignore'] });
  const connection = createProtocolConnection(server.stdout, server.stdin);
  const page = new EditedPage(connection, sample, program);
  connection.listen();
  try {
    await initialize(connection, folder);
    await page.open();
    const first = performance.now() - started;

    const times: number[] = [];
    for (let i = 0; i < EDITS; i++) {
      await sleep(PAUSE_MS);
      const edited = performance.now();
      await page.togglePassage();
      times.push(performance.now() - edited);
    }
    return { first, p95: percentile(times, 0.95) };
  } finally {
    connection.dispose();
    server.kill();
  }
}

async function initialize(connection: ProtocolConnection, folder: string): Promise<void> {
  const rootUri = pathToFileURL(folder).href;
  const workspaceFolders = [{ uri: rootUri, name: '' }];
  await connection.sendRequest('initialize', { processId: process.pid, rootUri, workspaceFolders, capabilities: {} });
  void connection.sendNotification('initialized', {});
}

/** A page that is open in the server. Each change resolves once the diagnostics reflect it. */
class EditedPage {
  readonly #uri: string;
  readonly #textBeforePassage: string;
  #hasPassage = true;
  #version = 0;

  constructor(
    readonly connection: ProtocolConnection,
    readonly sample: EditingSample,
    readonly serverName: string,
  ) {
    this.#uri = pathToFileURL(sample.file).href;
    this.#textBeforePassage = `${readFileSync(sample.file, 'utf8')}\n\n`;
  }

  open(): Promise<void> {
    void this.connection.sendNotification('textDocument/didOpen', {
      textDocument: { uri: this.#uri, languageId: 'markdown', version: this.#version, text: this.#text() },
    });
    return this.#diagnosticsCaughtUp();
  }

  togglePassage(): Promise<void> {
    this.#hasPassage = !this.#hasPassage;
    this.#version++;
    void this.connection.sendNotification('textDocument/didChange', {
      textDocument: { uri: this.#uri, version: this.#version },
      contentChanges: [{ text: this.#text() }],
    });
    return this.#diagnosticsCaughtUp();
  }

  #text(): string {
    return this.#hasPassage ? this.#textBeforePassage + this.sample.passage : this.#textBeforePassage;
  }

  #diagnosticsCaughtUp(): Promise<void> {
    const passageLine = this.#textBeforePassage.split('\n').length - 1;
    return new Promise((resolve, reject) => {
      const silence = new Error(`${this.serverName} gave no diagnostics for the pasted passage.`);
      setTimeout(reject, PATIENCE_MS, silence).unref();
      this.connection.onNotification(PublishDiagnosticsNotification.type, ({ uri, diagnostics }) => {
        const marksPassage = diagnostics.some(({ range }) => range.end.line >= passageLine);
        if (uri === this.#uri && marksPassage === this.#hasPassage) resolve();
      });
    });
  }
}
