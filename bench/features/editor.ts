/** The features of the editor, as the requests that the extension sends to its server. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { createProtocolConnection, type ProtocolConnection } from 'vscode-languageserver/node';
import { ACCEPT_COMMAND } from '../../src/protocol/commands';
import { COMPARE_REQUEST } from '../../src/protocol/compare';
import {
  COPIES_REQUEST,
  OVERVIEW_REQUEST,
  REPORT_REQUEST,
  type Status,
  STATUS_NOTIFICATION,
  STEP_REQUEST,
} from '../../src/protocol/messages';
import type { Filter } from '../../src/protocol/overview';
import { SEARCH_REQUEST } from '../../src/protocol/search';
import { SUBMISSIONS_REQUEST } from '../../src/protocol/submissions';
import { initialize } from '../editing';
import { DUPLENS } from '../programs';
import { printTime, type Setting } from './setting';

const FILTERS: Filter[] = ['conflict', 'identical', 'edited', 'contained', 'reworded', 'translated'];
const LISTED_ROWS = 100;
const PROBE_INTERVAL_MS = 20;

function uriOf(file: string): string {
  return pathToFileURL(file).href;
}

/** A server with the edited page open. */
class Editor {
  #version = 0;

  constructor(
    readonly connection: ProtocolConnection,
    readonly setting: Setting,
  ) {}

  /** Also prints the longest that a keystroke would have had to wait meanwhile. */
  async time(name: string, work: () => Promise<unknown>): Promise<void> {
    const done = new AbortController();
    const started = performance.now();
    const longestWait = this.#longestWaitUntil(done.signal);
    await work();
    const milliseconds = performance.now() - started;
    done.abort();
    printTime(`Editor: ${name}`, milliseconds, `holds typing up for ${(await longestWait).toFixed(0)} ms`);
  }

  open(): Promise<unknown> {
    const { page } = this.setting;
    const textDocument = { uri: uriOf(page), languageId: 'markdown', version: 0, text: readFileSync(page, 'utf8') };
    void this.connection.sendNotification('textDocument/didOpen', { textDocument });
    return this.#nextDiagnostics();
  }

  type(): Promise<unknown> {
    const { page, paragraph } = this.setting;
    const position = { line: paragraph.line, character: paragraph.text.length };
    this.#version++;
    void this.connection.sendNotification('textDocument/didChange', {
      textDocument: { uri: uriOf(page), version: this.#version },
      contentChanges: [{ range: { start: position, end: position }, text: 'x' }],
    });
    return this.#nextDiagnostics();
  }

  nextCounts(areAwaited: (status: Status) => boolean = () => true): Promise<void> {
    return new Promise((resolve) => {
      this.connection.onNotification(STATUS_NOTIFICATION, (status) => {
        if (!status.progress && areAwaited(status)) resolve();
      });
    });
  }

  #nextDiagnostics(): Promise<unknown> {
    return new Promise((resolve) => this.connection.onNotification('textDocument/publishDiagnostics', resolve));
  }

  /** The server refuses an unknown request as soon as it is free to. */
  async #longestWaitUntil(done: AbortSignal): Promise<number> {
    let longest = 0;
    while (!done.aborted) {
      const sent = performance.now();
      await this.connection.sendRequest('bench/probe').catch(() => undefined);
      longest = Math.max(longest, performance.now() - sent);
      await sleep(PROBE_INTERVAL_MS);
    }
    return longest;
  }
}

async function timeOpeningAndTyping(editor: Editor): Promise<void> {
  await editor.time('first diagnostics', async () => {
    await initialize(editor.connection, editor.setting.folder, { hasCommands: true });
    await editor.open();
  });
  await editor.time('then the counts', () => editor.nextCounts());
  await editor.time('then the rewordings', () => editor.nextCounts(({ reworded }) => reworded > 0));
  await editor.time('a keystroke', () => editor.type());
  await editor.time('then the counts', () => editor.nextCounts());
}

async function timeRequests(editor: Editor): Promise<void> {
  const { connection, setting } = editor;
  const { paragraph, query } = setting;
  const uri = uriOf(setting.page);
  const position = { line: paragraph.line, character: 1 };
  const location = { uri, range: { start: position, end: position } };
  const time = (name: string, method: string, params: object): Promise<void> =>
    editor.time(name, () => connection.sendRequest(method, params));

  await time('hover', 'textDocument/hover', { textDocument: { uri }, position });
  const actionParams = { textDocument: { uri }, range: location.range, context: { diagnostics: [] } };
  await time('quick fixes and refactorings', 'textDocument/codeAction', actionParams);
  await time('peek', COPIES_REQUEST.method, location);
  await time('next duplicate', STEP_REQUEST.method, { ...location, backwards: false });
  const view = { by: 'group', filters: FILTERS, limit: LISTED_ROWS };
  await time('the view', OVERVIEW_REQUEST.method, view);
  await editor.type();
  await editor.nextCounts();
  await time('the view after a keystroke', OVERVIEW_REQUEST.method, view);
  await time('the view by file', OVERVIEW_REQUEST.method, { ...view, by: 'file' });
  const sides = { a: { text: paragraph.text, uri }, b: { text: paragraph.earlierText, uri } };
  await time('compare', COMPARE_REQUEST.method, { ...sides, stage: 'words' });
  await time('a first search', SEARCH_REQUEST.method, { text: query });
  await time('search', SEARCH_REQUEST.method, { text: paragraph.earlierText });
  await time('the report', REPORT_REQUEST.method, {});
  const folderUri = uriOf(setting.folder);
  await time('check against a folder', REPORT_REQUEST.method, { uri, against: folderUri });
  await time('submissions', SUBMISSIONS_REQUEST.method, { uris: [uriOf(setting.essay), folderUri], boilerplate: [] });
  await time('accept', 'workspace/executeCommand', { command: ACCEPT_COMMAND, arguments: [location] });
}

export async function timeEditor(setting: Setting): Promise<void> {
  const [program, ...args] = DUPLENS;
  const server = spawn(program, [...args, 'lsp'], { cwd: setting.folder, stdio: ['pipe', 'pipe', 'inherit'] });
  const ended = once(server, 'exit');
  const connection = createProtocolConnection(server.stdout, server.stdin);
  connection.onRequest('window/showMessageRequest', () => null);
  connection.listen();
  try {
    const editor = new Editor(connection, setting);
    await timeOpeningAndTyping(editor);
    await timeRequests(editor);
  } finally {
    connection.dispose();
    server.stdin.end();
    await ended;
    rmSync(join(setting.folder, '.duplens-baseline.json'), { force: true });
  }
}
