/** A model in the cache folder. Its manifest is written last, so a folder that has none holds no model. */
import { createHash, type Hash } from 'node:crypto';
import { createReadStream, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { layoutOf } from './model-layout';
import { identityOf, type ReadyModel } from './model-location';

const MANIFEST = 'duplens-manifest.json';
const READ_BYTES = 2 ** 20;

const manifestSchema = z.array(z.object({ path: z.string(), size: z.number(), sha256: z.string() }));
type Manifest = z.infer<typeof manifestSchema>;

export async function digestOf(path: string, hash: Hash = createHash('sha256')): Promise<string> {
  for await (const chunk of createReadStream(path, { highWaterMark: READ_BYTES })) hash.update(chunk as Buffer);
  return hash.digest('hex');
}

export function sizeOf(path: string): number | undefined {
  return statSync(path, { throwIfNoEntry: false })?.size;
}

/** Nothing if it is missing or damaged, or if a file is not of the size that it states. */
function readManifest(folder: string): Manifest | undefined {
  try {
    const manifest = manifestSchema.parse(JSON.parse(readFileSync(join(folder, MANIFEST), 'utf8')));
    return manifest.every(({ path, size }) => sizeOf(join(folder, path)) === size) ? manifest : undefined;
  } catch {
    return undefined;
  }
}

export async function writeManifest(folder: string, paths: readonly string[]): Promise<void> {
  const manifest: Manifest = [];
  for (const path of paths) {
    const file = join(folder, path);
    manifest.push({ path, size: statSync(file).size, sha256: await digestOf(file) });
  }
  writeFileSync(join(folder, MANIFEST), JSON.stringify(manifest));
}

/** It is quick, since it looks only at the sizes of the files. */
export function storedModelIn(folder: string): ReadyModel | undefined {
  const manifest = readManifest(folder) ?? [];
  const { graph } = layoutOf(manifest.map(({ path }) => path));
  return graph === undefined ? undefined : { folder, graph: join(folder, graph), identity: identityOf(manifest) };
}

/** Whether the folder holds a model whose every byte is as it was stored. */
export async function isIntact(folder: string): Promise<boolean> {
  if (!storedModelIn(folder)) return false;
  for (const { path, sha256 } of readManifest(folder) ?? []) {
    if ((await digestOf(join(folder, path))) !== sha256) return false;
  }
  return true;
}
