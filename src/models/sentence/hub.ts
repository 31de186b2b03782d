/** One repository on Hugging Face, or on the mirror that `HF_ENDPOINT` names. */
import { createHash } from 'node:crypto';
import { mkdir, open, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import * as l10n from '@vscode/l10n';
import { EnvHttpProxyAgent, fetch, type Response } from 'undici';
import * as z from 'zod/mini';
import { InputError, reasonOf } from '../../platform/errors';
import { digestOf, sizeOf } from './stored-model';

const DEFAULT_ENDPOINT = 'https://huggingface.co';
const PARTIAL_CONTENT = 206;
const WEB_ADDRESS = /^https?:\/\//i;
const NEXT_PAGE = /<([^>]+)>;\s*rel="next"/;

const listingSchema = z.array(
  z.object({
    path: z.string(),
    size: z.number(),
    /** Git's hash of the file. */
    oid: z.string(),
    /** A large file is kept outside Git, under its SHA-256. */
    lfs: z.optional(z.object({ oid: z.string() })),
  }),
);
export type ListedFile = z.infer<typeof listingSchema>[number];

async function isAsListed(path: string, { size, oid, lfs }: ListedFile): Promise<boolean> {
  if (sizeOf(path) !== size) return false;
  if (lfs) return (await digestOf(path)) === lfs.oid;
  return (await digestOf(path, createHash('sha1').update(`blob ${size}\0`))) === oid;
}

function readEndpoint(): string {
  const endpoint = process.env.HF_ENDPOINT?.trim() ?? '';
  if (endpoint === '') return DEFAULT_ENDPOINT;
  if (WEB_ADDRESS.test(endpoint) && URL.canParse(endpoint)) return endpoint.replace(/\/+$/, '');
  throw new InputError(l10n.t('HF_ENDPOINT is not an address: {0}', endpoint));
}

function createDispatcher(): EnvHttpProxyAgent {
  try {
    // Without a tunnel for plain HTTP, which many proxies allow only for HTTPS.
    return new EnvHttpProxyAgent({ proxyTunnel: false });
  } catch {
    // Its value is not shown, since it may hold a password.
    throw new InputError(l10n.t('HTTP_PROXY or HTTPS_PROXY is not an address such as http://host:port.'));
  }
}

/** `fetch` says only that it failed, and gives the reason as the cause. */
function rootCauseOf(error: unknown): unknown {
  if (error instanceof AggregateError) return rootCauseOf(error.errors[0]);
  return error instanceof Error && error.cause instanceof Error ? rootCauseOf(error.cause) : error;
}

function unreachable(host: string, error: unknown): InputError {
  const reason = reasonOf(rootCauseOf(error));
  return new InputError(
    l10n.t('{0} cannot be reached ({1}). HF_ENDPOINT names a mirror, and HTTPS_PROXY a proxy.', host, reason),
  );
}

/** It ends early, and without an error, if the connection is lost or the request is cancelled. */
async function* chunksOf(response: Response): AsyncIterable<Uint8Array> {
  try {
    yield* (response.body ?? []) as AsyncIterable<Uint8Array>;
  } catch {
    return;
  }
}

export class HubRepository {
  readonly #endpoint = readEndpoint();
  readonly #dispatcher = createDispatcher();
  readonly #name: string;
  readonly #signal: AbortSignal | undefined;

  constructor(name: string, signal: AbortSignal | undefined) {
    this.#name = name;
    this.#signal = signal;
  }

  async list(): Promise<ListedFile[]> {
    const files: ListedFile[] = [];
    let url: string | undefined = `${this.#endpoint}/api/models/${this.#name}/tree/main?recursive=true`;
    const visited = new Set<string>();
    while (url !== undefined && !visited.has(url)) {
      visited.add(url);
      const response: Response = await this.#get(url);
      const page = listingSchema.safeParse(await response.json().catch(() => undefined));
      if (!page.success) throw new InputError(l10n.t('{0} did not answer with a list of files.', new URL(url).host));
      files.push(...page.data);
      const query: string | undefined = NEXT_PAGE.exec(response.headers.get('link') ?? '')?.[1].split('?')[1];
      // A mirror may pass on the hub's own address for the next page.
      url = query === undefined ? undefined : `${url.split('?')[0]}?${query}`;
    }
    return files;
  }

  /** Completes what is at `target`, and checks it. `onBytes` is told how much of the file is there. */
  async download(file: ListedFile, target: string, onBytes: (bytes: number) => void): Promise<void> {
    await mkdir(dirname(target), { recursive: true });
    const bytesBefore = sizeOf(target) ?? 0;
    if (bytesBefore < file.size || bytesBefore === 0) await this.#fetchFrom(bytesBefore, file, target, onBytes);
    if ((sizeOf(target) ?? 0) < file.size) {
      throw new InputError(l10n.t('{0} arrived only in part. The next attempt goes on from there.', file.path));
    }
    if (await isAsListed(target, file)) return;
    await rm(target);
    // What was there may be damaged, or from an earlier version of the file.
    if (bytesBefore > 0) return this.download(file, target, onBytes);
    throw new InputError(l10n.t('{0} arrived damaged: its hash is not the listed one.', file.path));
  }

  async close(): Promise<void> {
    await this.#dispatcher.destroy();
  }

  async #fetchFrom(start: number, file: ListedFile, target: string, onBytes: (bytes: number) => void): Promise<void> {
    const url = `${this.#endpoint}/${this.#name}/resolve/main/${file.path}`;
    const response = await this.#get(url, start > 0 ? { range: `bytes=${start}-` } : {});
    const isResumed = response.status === PARTIAL_CONTENT;
    let bytes = isResumed ? start : 0;
    const output = await open(target, isResumed ? 'a' : 'w');
    try {
      for await (const chunk of chunksOf(response)) {
        await output.writeFile(chunk);
        bytes += chunk.length;
        // It cannot be the listed file, and must not fill the disk.
        if (bytes > file.size) return;
        onBytes(bytes);
      }
    } finally {
      await output.close();
    }
  }

  async #get(url: string, headers: Record<string, string> = {}): Promise<Response> {
    const { host, pathname } = new URL(url);
    const request = fetch(url, { headers, dispatcher: this.#dispatcher, signal: this.#signal });
    const response = await request.catch((error: unknown) => {
      throw unreachable(host, error);
    });
    if (response.ok) return response;
    throw new InputError(l10n.t('{0} answered {1} for {2}.', host, response.status, pathname));
  }
}
