import { spawn } from 'node:child_process';
import { onTestFinished } from 'vitest';
import { createMessageConnection } from 'vscode-languageserver/node';
import { diskFileSystem } from '../../src/platform/file-system';
import { LanguageClient } from './language-client';
import { CLI, environment } from './on-disk';

export { PATIENCE } from './language-client';

function spawnServer() {
  const server = spawn(process.execPath, [CLI, 'lsp'], { env: environment(), stdio: ['pipe', 'pipe', 'inherit'] });
  onTestFinished(() => void server.kill());
  return server;
}

/** A client of the built language server, which runs as a process of its own over the files on disk. */
export class Client extends LanguageClient {
  private constructor(
    readonly server: ReturnType<typeof spawnServer>,
    folders: string[],
    settings: Record<string, unknown>,
  ) {
    super(createMessageConnection(server.stdout, server.stdin), diskFileSystem, folders, settings);
  }

  static async start(folders: string[], settings: Record<string, unknown> = {}, initialize: object = {}) {
    const client = new Client(spawnServer(), folders, settings);
    await client.initialize({ processId: process.pid, ...initialize });
    return client;
  }
}
