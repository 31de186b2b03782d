import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

const FILE_PATH = /\/resolve\/main\/(.+)$/;
const UNAVAILABLE = 503;

/** A stand-in for Hugging Face on loopback, which has the same files under any model's name. */
export class MockHub {
  behaviour: 'works' | 'fails' | 'damages' | 'stalls' = 'works';
  /** How often the files have been listed, which each attempt to download them starts with. */
  attempts = 0;
  readonly #files: Map<string, Buffer>;
  readonly #server = createServer(({ url = '' }, response) => this.#answer(url, response));

  private constructor(files: Record<string, string | Uint8Array>) {
    this.#files = new Map(Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]));
  }

  static async start(files: Record<string, string | Uint8Array>) {
    const hub = new MockHub(files);
    await once(hub.#server.listen(0, '127.0.0.1'), 'listening');
    return hub;
  }

  /** The variables that send a download here, past any proxy. */
  get environment() {
    const { port } = this.#server.address() as AddressInfo;
    return { HF_ENDPOINT: `http://127.0.0.1:${port}`, no_proxy: '127.0.0.1' };
  }

  stop() {
    this.#server.closeAllConnections();
    this.#server.close();
  }

  #answer(url: string, response: ServerResponse) {
    const file = this.#files.get(FILE_PATH.exec(url)?.[1] ?? '');
    if (!file) this.attempts++;
    if (this.behaviour === 'fails') response.writeHead(UNAVAILABLE).end();
    else if (!file) response.end(JSON.stringify(this.#listing()));
    else if (this.behaviour === 'stalls') response.write(file.subarray(0, 1));
    else response.end(this.behaviour === 'damages' ? Buffer.alloc(file.length) : file);
  }

  #listing() {
    return Array.from(this.#files, ([path, content]) => ({
      type: 'file',
      path,
      size: content.length,
      oid: createHash('sha1').update(`blob ${content.length}\0`).update(content).digest('hex'),
    }));
  }
}
