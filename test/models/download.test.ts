/** Getting the sentence model, from a mock hub and through a mock proxy. */
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, statSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { createServer, request, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { getSentenceModel, hasSentenceModel } from '../../src/models/sentence/model-files';
import { MockHub } from '../support/mock-hub';
import { cacheFolder, CLI, environment, type Files, folderWith } from '../support/on-disk';
import { KEYS, NETWORK, P, RESTORE } from '../support/samples';
import { sentenceModelFiles } from '../support/sentence-model';
import { configFor, vectorsOf } from './sentence-fixtures';

const NAME = 'owner/tiny';
const GRAPH = 'onnx/model.onnx';
const FILES = sentenceModelFiles({ texts: [P, KEYS, NETWORK, RESTORE] });
const EVERY_FILE = ['config.json', 'tokenizer.json', GRAPH];
const TOTAL_BYTES = Buffer.concat(Object.values(FILES).map((content) => Buffer.from(content))).length;
const HALF_THE_GRAPH = Math.floor(FILES[GRAPH].length / 2);
const PROXY_VARIABLES = ['http_proxy', 'https_proxy', 'no_proxy'].flatMap((name) => [name, name.toUpperCase()]);

beforeEach(() => {
  vi.stubEnv('DUPLENS_CACHE', cacheFolder());
  for (const name of PROXY_VARIABLES) vi.stubEnv(name, undefined);
});
afterEach(() => {
  vi.unstubAllEnvs();
});

async function startHub(behaviour: MockHub['behaviour'] = 'works', files: Files = FILES) {
  const hub = await MockHub.start(files);
  onTestFinished(() => hub.stop());
  hub.behaviour = behaviour;
  vi.stubEnv('HF_ENDPOINT', hub.environment.HF_ENDPOINT);
  return hub;
}

/** Until the test ends. Returns the host and its port. */
async function listen(server: Server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

const get = async (task = {}) => getSentenceModel(await configFor(NAME), task);
const isStored = async () => hasSentenceModel(await configFor(NAME));
const stored = (path: string) => join(cacheFolder(), 'sentence-models/owner--tiny', path);
const expectWholeGraph = (graph = FILES[GRAPH]) =>
  expect(readFileSync(stored(GRAPH)).equals(Buffer.from(graph))).toBe(true);

/** Cancels once all has come that the hub sends before it stalls. */
async function startAndCancel() {
  const controller = new AbortController();
  const stall = (TOTAL_BYTES - FILES[GRAPH].length + HALF_THE_GRAPH) / TOTAL_BYTES;
  const onProgress = (share: number) => {
    if (share >= stall) controller.abort();
  };
  await expect(get({ signal: controller.signal, onProgress })).rejects.toMatchObject({ name: 'AbortError' });
}

describe('a download', () => {
  it('cannot start in a test that has no mock hub', async () => {
    await expect(get()).rejects.toThrow('HF_ENDPOINT is not an address: no hub in tests');
  });

  it('gives the vectors that the same files give in a folder', async () => {
    await startHub();
    await get();
    expect(await vectorsOf(NAME, [P])).toEqual(await vectorsOf(folderWith(FILES), [P]));
  });

  it('happens once, and no request follows', async () => {
    const hub = await startHub();
    expect(await isStored()).toBe(false);
    await get();
    expect(hub.downloads).toEqual(EVERY_FILE);

    hub.urls.length = 0;
    const onProgress = vi.fn();
    await get({ onProgress });
    expect(await isStored()).toBe(true);
    expect(hub.urls).toEqual([]);
    expect(onProgress).not.toHaveBeenCalled();
  });

  it('tells its size beforehand, without what it does not need', async () => {
    const hub = await startHub('works', { ...FILES, 'README.md': P, 'model.safetensors': P });
    const told: unknown[] = [];
    await get({ onSize: (bytes) => told.push(bytes, [...hub.downloads]) });
    expect(told).toEqual([TOTAL_BYTES, []]);
  });

  it('prefers an 8-bit graph', async () => {
    const hub = await startHub('works', { ...FILES, 'onnx/model_qint8_arm64.onnx': FILES[GRAPH] });
    await get();
    expect(hub.downloads).toEqual(['config.json', 'tokenizer.json', 'onnx/model_qint8_arm64.onnx']);
  });

  it('reports progress that rises from 0 to 1', async () => {
    await startHub();
    const shares: number[] = [];
    await get({ onProgress: (share: number) => shares.push(share) });
    expect([shares[0], shares.at(-1)]).toEqual([0, 1]);
    expect(shares.some((share) => share > 0 && share < 1)).toBe(true);
    expect(shares).toEqual([...shares].sort((a, b) => a - b));
  });

  it('goes on from where it was cancelled', async () => {
    const hub = await startHub('stalls');
    await startAndCancel();
    expect(await isStored()).toBe(false);
    hub.behaviour = 'works';
    await get();
    expect(hub.downloads).toEqual([...EVERY_FILE, `${GRAPH} bytes=${HALF_THE_GRAPH}-`]);
    expectWholeGraph();
  });

  it('goes on from what it has after the connection is cut', async () => {
    const hub = await startHub('cuts');
    await expect(get()).rejects.toThrow(`${GRAPH} arrived only in part`);
    const { size } = statSync(join(cacheFolder(), 'sentence-models/owner--tiny~unfinished', GRAPH));
    hub.behaviour = 'works';
    await get();
    expect(hub.downloads).toEqual([...EVERY_FILE, size > 0 ? `${GRAPH} bytes=${size}-` : GRAPH]);
    expectWholeGraph();
  });

  it('takes the whole file from a hub that ignores ranges', async () => {
    const hub = await startHub('stalls');
    await startAndCancel();
    Object.assign(hub, { behaviour: 'works', honoursRanges: false });
    await get();
    expect(hub.downloads).toHaveLength(EVERY_FILE.length + 1);
    expectWholeGraph();
  });

  it('starts a file again that has changed since it was cancelled', async () => {
    const hub = await startHub('stalls');
    await startAndCancel();
    const changed = Buffer.from(FILES[GRAPH]).reverse();
    hub.files.set(GRAPH, changed);
    hub.behaviour = 'works';
    await get();
    expectWholeGraph(changed);
  });

  it.each([
    ['damages', `${GRAPH} arrived damaged`],
    ['pads', `${GRAPH} arrived damaged`],
    ['loses', `answered 404 for /owner/tiny/resolve/main/${GRAPH}`],
    ['fails', 'answered 503 for /api/models/owner/tiny/tree/main'],
    ['chats', 'did not answer with a list of files'],
  ] as const)('says what is wrong if the hub %s, and succeeds once it works', async (behaviour, reason) => {
    const hub = await startHub(behaviour);
    await expect(get()).rejects.toThrow(new RegExp(`^Cannot get the model owner/tiny: .*${reason}`));
    expect(await isStored()).toBe(false);
    hub.behaviour = 'works';
    await get();
    expectWholeGraph();
  });

  it('names a host that hangs up, and the ways around it', async () => {
    const host = await listen(createServer(({ socket }) => socket.destroy()));
    vi.stubEnv('HF_ENDPOINT', `http://${host}`);
    await expect(get()).rejects.toThrow(`${host} cannot be reached (other side closed). HF_ENDPOINT names a mirror`);
  });

  it('ends a listing whose last page leads to itself', async () => {
    await startHub('loops');
    await get();
    expectWholeGraph();
  });

  it('takes no file with an odd path', async () => {
    const odd = ['../config.json', '/config.json', '1_a/../../config.json', '1_..\\..\\a/config.json', '1_a/b.js'];
    const hub = await startHub('works', { ...Object.fromEntries(odd.map((path) => [path, '{}'])), ...FILES });
    await get();
    expect(hub.downloads).toEqual(EVERY_FILE);
    expect(readdirSync(join(cacheFolder(), 'sentence-models'))).toEqual(['owner--tiny']);
  });

  it('says what a repository lacks', async () => {
    const hub = await startHub('works', { 'config.json': '{}', 'pytorch_model.bin': P });
    await expect(get()).rejects.toThrow('It lacks: tokenizer.json, onnx/model.onnx / model.safetensors');
    expect(hub.downloads).toEqual([]);
  });

  it('refuses weights that it cannot convert before it fetches them', async () => {
    const files = { 'config.json': '{"model_type": "t5"}', 'tokenizer.json': '{}', 'model.safetensors': P };
    const hub = await startHub('works', files);
    await expect(get()).rejects.toThrow('none can be built for a model of the type t5');
    expect(hub.downloads).toEqual(['config.json', 'tokenizer.json']);
  });

  it('can be cancelled while it waits for another', async () => {
    const hub = await startHub('stalls');
    const first = new AbortController();
    const firstEnds = expect(get({ signal: first.signal })).rejects.toThrow(/aborted/);
    await vi.waitUntil(() => hub.downloads.includes(GRAPH), { timeout: 30_000 });
    await expect(get({ signal: AbortSignal.timeout(50) })).rejects.toMatchObject({ name: 'TimeoutError' });
    expect(hub.attempts).toBe(1);
    first.abort();
    await firstEnds;
  });
});

describe('a stored model', () => {
  it.each([
    ['a changed byte', () => writeFileSync(stored(GRAPH), '!', { flag: 'r+' })],
    ['a cut file', () => truncateSync(stored(GRAPH), 10)],
    ['a missing file', () => rmSync(stored(GRAPH))],
    ['a damaged manifest', () => writeFileSync(stored('duplens-manifest.json'), '[{')],
  ])('with %s is downloaded again', async (_, damage) => {
    const hub = await startHub();
    await get();
    damage();
    await get();
    expect(hub.attempts).toBe(2);
    expectWholeGraph();
  });
});

describe('a local folder', () => {
  it('goes before a model of its name on the hub', async () => {
    const hub = await startHub();
    const folder = folderWith(Object.fromEntries(EVERY_FILE.map((path) => [`${NAME}/${path}`, FILES[path]])));
    await getSentenceModel(await configFor(NAME, { folder }));
    expect(hub.urls).toEqual([]);
  });

  it('lacks a file that is a link to nothing', async () => {
    const folder = folderWith({ 'config.json': '{}', [GRAPH]: FILES[GRAPH] });
    symlinkSync(join(folder, 'gone'), join(folder, 'tokenizer.json'));
    const config = await configFor(folder);
    expect(hasSentenceModel(config)).toBe(false);
    await expect(getSentenceModel(config)).rejects.toThrow('It lacks: tokenizer.json');
  });
});

describe('an untrusted workspace', () => {
  const untrusted = (model: string) => configFor(model, { confinedTo: folderWith(), isUntrusted: true });

  it.each(['', NAME])('makes no request for the model "%s"', async (model) => {
    const hub = await startHub();
    await expect(getSentenceModel(await untrusted(model))).rejects.toThrow('only in a trusted workspace');
    expect(hub.urls).toEqual([]);
  });

  it('may use a model that is stored, but does not repair it', async () => {
    const hub = await startHub();
    await get();
    await getSentenceModel(await untrusted(NAME));
    writeFileSync(stored(GRAPH), '!', { flag: 'r+' });
    await expect(getSentenceModel(await untrusted(NAME))).rejects.toThrow('only in a trusted workspace');
    expect(hub.attempts).toBe(1);
  });

  it('runs no local folder', async () => {
    await expect(getSentenceModel(await untrusted(folderWith(FILES)))).rejects.toThrow('only in a trusted workspace');
  });
});

describe('the environment', () => {
  /** Passes every request to the hub. Returns the addresses that it was asked for. */
  async function startProxy(hub: MockHub) {
    const urls: string[] = [];
    const proxy = createServer(({ url = '', headers }, response) => {
      urls.push(url);
      const { pathname, search } = new URL(url);
      request(hub.environment.HF_ENDPOINT + pathname + search, { headers }, (answer) => {
        answer.pipe(response.writeHead(answer.statusCode!, answer.headers));
      }).end();
    });
    vi.stubEnv('HTTP_PROXY', `http://${await listen(proxy)}`);
    return urls;
  }

  it('may name a mirror with a path, a closing slash and spaces', async () => {
    const hub = await startHub();
    vi.stubEnv('HF_ENDPOINT', ` ${hub.environment.HF_ENDPOINT}/mirror/ `);
    await get();
    expect(hub.urls.slice(0, 3)).toEqual([
      '/mirror/api/models/owner/tiny/tree/main?recursive=true',
      '/mirror/api/models/owner/tiny/tree/main?cursor=1',
      '/mirror/owner/tiny/resolve/main/config.json',
    ]);
  });

  it('must name a mirror with its scheme', async () => {
    vi.stubEnv('HF_ENDPOINT', 'mirror:8080');
    await expect(get()).rejects.toThrow('HF_ENDPOINT is not an address: mirror:8080');
  });

  it('sends every request through HTTP_PROXY', async () => {
    const hub = await startHub();
    const proxied = await startProxy(hub);
    await get();
    expectWholeGraph();
    expect(proxied).toEqual(hub.urls.map((url) => hub.environment.HF_ENDPOINT + url));
  });

  it('sends none through it to a host in NO_PROXY', async () => {
    const proxied = await startProxy(await startHub());
    vi.stubEnv('NO_PROXY', '127.0.0.1');
    await get();
    expect(proxied).toEqual([]);
  });

  it('asks HTTPS_PROXY for a tunnel to a secure hub, and tells of its refusal', async () => {
    const { host } = new URL((await startHub()).environment.HF_ENDPOINT);
    const tunnels: unknown[] = [];
    const proxy = createServer().on('connect', ({ url }, socket) => {
      tunnels.push(url);
      socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    });
    vi.stubEnv('HTTPS_PROXY', `http://${await listen(proxy)}`);
    vi.stubEnv('HF_ENDPOINT', `https://${host}`);
    await expect(get()).rejects.toThrow(/cannot be reached \(Proxy response \(403\)/);
    expect(tunnels).toEqual([host]);
  });

  it('must name a proxy by an address', async () => {
    await startHub();
    vi.stubEnv('HTTP_PROXY', 'not a proxy');
    await expect(get()).rejects.toThrow('HTTP_PROXY or HTTPS_PROXY is not an address');
  });
});

describe('scan --meaning', () => {
  /** It does not block, since the hub runs in this process. */
  function scan() {
    const cwd = folderWith({ 'a.md': P, 'b.md': P, '.duplens.json': JSON.stringify({ model: NAME }) });
    return new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) => {
      execFile(process.execPath, [CLI, 'scan', '--meaning'], { cwd, env: environment() }, (error, stdout, stderr) => {
        resolve({ status: error?.code ?? 0, stdout, stderr });
      });
    });
  }

  it('downloads the model once for two processes', async () => {
    const hub = await startHub();
    for (const { status, stderr } of await Promise.all([scan(), scan()])) {
      expect(status).toBe(1);
      expect(stderr).not.toContain('not checked');
    }
    expect(hub.downloads).toEqual(EVERY_FILE);
  });

  it('reports the other findings if the download fails, and exits with 2', async () => {
    await startHub('damages');
    const { status, stdout, stderr } = await scan();
    expect(status).toBe(2);
    expect(stdout).toContain('2 duplicated paragraphs');
    expect(stderr).toContain(
      `Paraphrases and translations were not checked: Cannot get the model ${NAME}: ${GRAPH} arrived damaged`,
    );
  });
});
