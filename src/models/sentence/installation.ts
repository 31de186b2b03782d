/** Puts a model in the cache folder. It is put together beside its place, and moved there once it is whole. */
import { cp, mkdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import * as l10n from '@vscode/l10n';
import { lock } from 'proper-lockfile';
import { makePrivateFolder } from '../../documents/cache-folder';
import { InputError, reasonOf } from '../../platform/errors';
import type { TaskOptions } from '../../platform/time-slices';
import { HubRepository, type ListedFile } from './hub';
import { BUILT_GRAPH, dataFileOf, layoutOf, type ModelLayout, WEIGHTS_FILE } from './model-layout';
import { type ModelLocation, refuseIncomplete } from './model-location';
import { readModelSettings } from './model-settings';
import { isIntact, writeManifest } from './stored-model';
import { readEncoderShape } from './conversion/encoder-shape';
import { convertWeights } from './conversion/convert-weights';

type StoredLocation = Exclude<ModelLocation, { kind: 'graph' }>;

const LOCK_RETRY_MS = 250;
/** Progress is reported in steps of this share. */
const PROGRESS_STEP = 0.005;

export interface DownloadTask extends TaskOptions {
  /** Is told the size of all the files, before the first is fetched. */
  onSize?: (bytes: number) => void;
}

interface Download {
  layout: ModelLayout;
  /** The settings come first. */
  files: ListedFile[];
  bytes: number;
}

async function planDownload(hub: HubRepository, name: string): Promise<Download> {
  const listing = await hub.list();
  const layout = layoutOf(listing.map(({ path }) => path));
  refuseIncomplete(name, layout);
  const paths = [...layout.settings, ...layout.encoder];
  const files = paths.flatMap((path) => listing.find((file) => file.path === path) ?? []);
  return { layout, files, bytes: files.reduce((sum, { size }) => sum + size, 0) };
}

async function explained<Value>(name: string, signal: AbortSignal | undefined, work: Promise<Value>): Promise<Value> {
  try {
    return await work;
  } catch (error) {
    signal?.throwIfAborted();
    throw new InputError(l10n.t('Cannot get the model {0}: {1}', name, reasonOf(error)));
  }
}

async function withHub<Value>(
  name: string,
  signal: AbortSignal | undefined,
  use: (hub: HubRepository) => Promise<Value>,
): Promise<Value> {
  const hub = new HubRepository(name, signal);
  try {
    return await use(hub);
  } finally {
    await hub.close();
  }
}

function refuseUnrunnable(folder: string, layout: ModelLayout): void {
  readModelSettings(folder);
  if (!layout.graph) readEncoderShape(folder);
}

async function download(hub: HubRepository, name: string, folder: string, task: DownloadTask): Promise<ModelLayout> {
  const { layout, files, bytes } = await planDownload(hub, name);
  let bytesDone = 0;
  let reported = 0;
  task.onSize?.(bytes);
  task.onProgress?.(0);
  for (const file of files) {
    if (file.path === layout.encoder[0]) refuseUnrunnable(folder, layout);
    await hub.download(file, join(folder, file.path), (bytesOfFile) => {
      const share = (bytesDone + bytesOfFile) / bytes;
      if (share < reported + PROGRESS_STEP) return;
      reported = share;
      task.onProgress?.(share);
    });
    bytesDone += file.size;
  }
  return layout;
}

async function copySettings(source: string, folder: string, layout: ModelLayout): Promise<ModelLayout> {
  refuseUnrunnable(source, layout);
  for (const path of layout.settings) await cp(join(source, path), join(folder, path), { dereference: true });
  return layout;
}

async function assemble(location: StoredLocation, folder: string, task: DownloadTask): Promise<void> {
  await mkdir(folder, { recursive: true });
  const { name } = location;
  const layout =
    location.kind === 'hub'
      ? await withHub(name, task.signal, (hub) => download(hub, name, folder, task))
      : await copySettings(location.folder, folder, location.layout);
  if (layout.graph) return writeManifest(folder, [...layout.settings, ...layout.encoder]);

  await convertWeights(location.kind === 'hub' ? folder : location.folder, join(folder, BUILT_GRAPH), task.signal);
  await writeManifest(folder, [...layout.settings, BUILT_GRAPH, dataFileOf(BUILT_GRAPH)]);
  await rm(join(folder, WEIGHTS_FILE), { force: true });
}

/** Waits for any other process that is at it. `lost` is aborted if the lock is taken over, as after a long sleep. */
async function acquire(store: string, lost: AbortController, signal: AbortSignal): Promise<() => Promise<void>> {
  const onCompromised = (error: Error): void => {
    lost.abort(error);
  };
  for (;;) {
    try {
      return await lock(store, { realpath: false, onCompromised });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
      await setTimeout(LOCK_RETRY_MS, undefined, { signal });
    }
  }
}

async function installAlone(location: StoredLocation, task: DownloadTask): Promise<void> {
  const { store } = location;
  makePrivateFolder(dirname(store));
  const lost = new AbortController();
  const signal = AbortSignal.any(task.signal ? [task.signal, lost.signal] : [lost.signal]);
  const release = await acquire(store, lost, signal);
  try {
    if (await isIntact(store)) return;
    const unfinished = `${store}~unfinished`;
    await assemble(location, unfinished, { ...task, signal });
    await rm(store, { recursive: true, force: true });
    await rename(unfinished, store);
    task.onProgress?.(1);
  } finally {
    if (!lost.signal.aborted) await release();
  }
}

export function install(location: StoredLocation, task: DownloadTask): Promise<void> {
  return explained(location.name, task.signal, installAlone(location, task));
}
