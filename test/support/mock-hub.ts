import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

const FILE_PATH = /\/resolve\/main\/(.+)$/;
/** The real hub keeps these outside Git, and redirects to them. */
const LARGE_FILE = /\.(?:onnx|safetensors)$/;
const STORAGE = '/storage';
const FILES_ON_A_PAGE = 2;

type Contents = Record<string, string | Uint8Array>;

function entryOf(path: string, content: Buffer) {
  const entry = { type: 'file', path, size: content.length };
  if (!LARGE_FILE.test(path)) {
    return { ...entry, oid: createHash('sha1').update(`blob ${content.length}\0`).update(content).digest('hex') };
  }
  return { ...entry, oid: 'of the pointer', lfs: { oid: createHash('sha256').update(content).digest('hex') } };
}

/** A stand-in for Hugging Face on loopback, which has the same files under any model's name. */
export class MockHub {
  /** `fails` applies to every request, `chats` and `loops` to the listing, and the others to large files. */
  behaviour: 'works' | 'fails' | 'chats' | 'loops' | 'loses' | 'damages' | 'pads' | 'cuts' | 'stalls' = 'works';
  honoursRanges = true;
  /** How often the files have been listed, which each attempt to download them starts with. */
  attempts = 0;
  readonly urls: string[] = [];
  /** The requests for files, as `path` or `path bytes=5-`. */
  readonly downloads: string[] = [];
  readonly files: Map<string, Buffer>;
  readonly #server = createServer((request, response) => this.#answer(request, response));

  private constructor(files: Contents) {
    this.files = new Map(Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]));
  }

  static async start(files: Contents) {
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

  #answer({ url = '', headers }: IncomingMessage, response: ServerResponse) {
    this.urls.push(url);
    const path = FILE_PATH.exec(url)?.[1];
    const page = Number(/cursor=(\d+)/.exec(url)?.[1] ?? 0);
    if (path === undefined && page === 0) this.attempts++;

    if (this.behaviour === 'fails') response.writeHead(503).end();
    else if (path === undefined) this.#list(page, response);
    else if (LARGE_FILE.test(path) && !url.startsWith(STORAGE)) {
      response.writeHead(302, { location: STORAGE + url }).end();
    } else this.#send(path, headers.range, response);
  }

  #list(page: number, response: ServerResponse) {
    const entries = Array.from(this.files, ([path, content]) => entryOf(path, content));
    const end = (page + 1) * FILES_ON_A_PAGE;
    const nextPage = end < entries.length ? page + 1 : page;
    if (nextPage > page || this.behaviour === 'loops') {
      response.setHeader('link', `<${this.environment.HF_ENDPOINT}/elsewhere?cursor=${nextPage}>; rel="next"`);
    }
    const listing = JSON.stringify(entries.slice(page * FILES_ON_A_PAGE, end));
    response.end(this.behaviour === 'chats' ? '<h1>Sign in to this network</h1>' : listing);
  }

  #send(path: string, range: string | undefined, response: ServerResponse) {
    this.downloads.push(range ? `${path} ${range}` : path);
    const start = this.honoursRanges ? Number(range?.match(/\d+/)?.[0] ?? 0) : 0;
    const content = this.files.get(path)!.subarray(start);
    const firstHalf = content.subarray(0, content.length / 2);
    const behaviour = LARGE_FILE.test(path) ? this.behaviour : 'works';
    response.statusCode = start > 0 ? 206 : 200;

    if (behaviour === 'loses') response.writeHead(404).end();
    else if (behaviour === 'damages') response.end(Buffer.alloc(content.length));
    else if (behaviour === 'pads') response.write(Buffer.concat([content, content]));
    else if (behaviour === 'stalls') response.write(firstHalf);
    else if (behaviour === 'cuts') response.write(firstHalf, () => response.socket?.end());
    else response.end(content);
  }
}
