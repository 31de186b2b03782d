/** Times a language server as an editor meets it: from its start, and from each edit, to the diagnostics. */
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { createProtocolConnection, PublishDiagnosticsNotification } from 'vscode-languageserver/node';

const EDITS = 20;
const PATIENCE_MS = 60_000;

export interface EditingTimes {
  first: number;
  p95: number;
}

/** Opens `file` with `passage` pasted at its end, then takes the passage out and puts it back, over and over. */
export async function timeEditing(
  [program, ...args]: string[],
  folder: string,
  file: string,
  passage: string,
): Promise<EditingTimes> {
  const text = `${readFileSync(file, 'utf8')}\n\n`;
  const lastLine = text.split('\n').length - 1;
  const uri = pathToFileURL(file).href;
  const rootUri = pathToFileURL(folder).href;
  const started = performance.now();
  const server = spawn(program, args, { cwd: folder, stdio: ['pipe', 'pipe', 'ignore'] });
  const connection = createProtocolConnection(server.stdout, server.stdin);
  const untilMarked = (wanted: boolean): Promise<void> =>
    new Promise((resolve, reject) => {
      setTimeout(reject, PATIENCE_MS, new Error(`${program} gave no diagnostics for the pasted passage.`)).unref();
      connection.onNotification(PublishDiagnosticsNotification.type, (published) => {
        if (published.uri === uri && published.diagnostics.some(({ range }) => range.end.line >= lastLine) === wanted)
          resolve();
      });
    });
  connection.listen();
  try {
    await connection.sendRequest('initialize', {
      processId: process.pid,
      rootUri,
      workspaceFolders: [{ uri: rootUri, name: '' }],
      capabilities: {},
    });
    void connection.sendNotification('initialized', {});
    void connection.sendNotification('textDocument/didOpen', {
      textDocument: { uri, languageId: 'markdown', version: 0, text: text + passage },
    });
    await untilMarked(true);
    const first = performance.now() - started;
    const times: number[] = [];
    for (let version = 1; version <= EDITS; version++) {
      await sleep(400);
      const pasted = version % 2 === 0;
      const before = performance.now();
      void connection.sendNotification('textDocument/didChange', {
        textDocument: { uri, version },
        contentChanges: [{ text: pasted ? text + passage : text }],
      });
      await untilMarked(pasted);
      times.push(performance.now() - before);
    }
    return { first, p95: times.sort((a, b) => a - b)[Math.ceil(EDITS * 0.95) - 1] };
  } finally {
    connection.dispose();
    server.kill();
  }
}
