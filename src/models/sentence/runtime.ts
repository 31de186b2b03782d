/**
 * ONNX Runtime. A package holds the native build of at most one platform, and the WebAssembly build for all the others.
 *
 * The native build reports to Microsoft unless the process has `NO_TELEMETRY` in its environment. A worker thread's
 * `process.env` is only a copy, so a process that loads the runtime in a thread must be started with that variable.
 */
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { InferenceSession, Tensor } from 'onnxruntime-common';
import { dataFileOf } from './model-layout';

export const NO_TELEMETRY = { ORT_DISABLE_TELEMETRY: '1' };

export interface Runtime {
  /** `graph` is the path of a file, which may have its weights beside it. */
  InferenceSession: { create(graph: string, options: InferenceSession.SessionOptions): Promise<InferenceSession> };
  Tensor: typeof Tensor;
}

let loading: Promise<Runtime> | undefined;

function loadNative(): Promise<Runtime> {
  Object.assign(process.env, NO_TELEMETRY);
  return import('onnxruntime-node');
}

async function loadWebAssembly(): Promise<Runtime> {
  const web = await import('onnxruntime-web');
  web.env.wasm.numThreads = 1;
  // This build has no file system, so it is given the bytes.
  async function create(graph: string, options: InferenceSession.SessionOptions): Promise<InferenceSession> {
    const dataFile = dataFileOf(graph);
    const externalData = existsSync(dataFile) ? [{ path: basename(dataFile), data: await readFile(dataFile) }] : [];
    return web.InferenceSession.create(await readFile(graph), { ...options, externalData });
  }
  return { InferenceSession: { create }, Tensor: web.Tensor };
}

/** The native build fails to load if it is another platform's, or if the system lacks a library that it needs. */
export function loadRuntime(): Promise<Runtime> {
  loading ??= loadNative().catch(loadWebAssembly);
  return loading;
}
